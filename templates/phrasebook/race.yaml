# Where one team stands. The facts are in narration/story/race.py. `rival` leads its division, or is
# second to it. `line` is the team that it must pass to make the playoffs, or fall behind to miss them.

open:
  division: |
    {team} lead<s> the {division} by {gap:points} over {rival}. ? place=1
    {team} lead<s> the {division}, level on points with {rival}. ? place=1 !gap
    {team} <is|are> {place:nth} in the {division}, {gap:points} behind {rival}. ? place>=2 !last
    {team} <is|are> last in the {division}, {gap:points} behind {rival}. ? last
    {team} <is|are> {place:nth} in the {division}, level on points with {rival} at its top. ? place>=2 !gap
  line: |
    As things stand, {team} would be the No. {seed:figure} seed, {line_gap:points} above the playoff line.
    As things stand, {team} would be the No. {seed:figure} seed, without a point to spare. ? line !line_gap
    As things stand, {team} would be the No. {seed:figure} seed. ? !line
    A playoff place means catching {line}, {line_gap:points} ahead. ? !seed !by_the_division
    A playoff place means getting past {line}, with no points between them. ? !seed !line_gap !by_the_division
    The division is the nearest way into the playoffs. ? by_the_division

closed:
  division: |
    {team} won the {division} by {gap:points} over {rival}. ? place=1
    {team} won the {division} on the tiebreak, level on points with {rival}. ? place=1 !gap
    {team} finished {place:nth} in the {division}, {gap:points} behind {rival}. ? place>=2 !last
    {team} finished last in the {division}, {gap:points} behind {rival}. ? last
    {team} finished level on points with {rival}, and lost the {division} on the tiebreak. ? place>=2 !gap
  line: |
    {team} go<es> into the playoffs as the No. {seed:figure} seed.
    The nearest playoff place went to {line}, {line_gap:points} ahead. ? !seed !by_the_division
    The nearest playoff place went to {line}, with no points between them. ? !seed !line_gap !by_the_division
    The division title would have put them in the playoffs. ? by_the_division gap<=2

# What `play` says. The facts are in narration/story/table.py.
table:
  following: |
    You follow {team}, with {coach} as coach and {qb} at quarterback. ? coach.name qb.name
    You follow {team}, with {coach} as coach. ? coach.name !qb.name
    You follow {team}, with {qb} at quarterback. ? !coach.name qb.name
    You follow {team}. ? !coach.name !qb.name
  rank: |
    {team} <is|are> {now.rank:nth} on the ladder. ? !closed !rose !fell
    {team} <is|are> {now.rank:nth} on the ladder, up from {was.rank:nth}. ? !closed rose
    {team} <is|are> {now.rank:nth} on the ladder, down from {was.rank:nth}. ? !closed fell
    The regular season is over, with {team} {now.rank:nth} on the ladder. ? closed
  quarterbacks: |
    It is {visiting_qb} at quarterback for {visitor}, and {home_qb} for {home}. ? visiting_qb.name home_qb.name
    {visiting_qb} starts at quarterback for {visitor}, against {home_qb}. ? visiting_qb.name home_qb.name
  # These two have the facts of a game.
  result: |
    {winner} {deed}.
  last_meeting: |
    When they last met, in {stage}, {winner} {deed}.

# A round in which the team gained or lost a playoff place, or the lead in its division.
turn:
  news: |
    {team} went past {was.rival} to the top of the {now.division}, and into a playoff place. ? took_first got_in
    {team} took over first place in the {now.division} from {was.rival}. ? took_first !got_in
    The lead in the {now.division} passed from {was.rival} to {team}. ? took_first !got_in
    {team} lost the {now.division} lead to {now.rival}, and a playoff place with it. ? lost_first fell_out
    {now.rival} took over first place in the {now.division}. ? lost_first !fell_out
    {team} gave up the {now.division} lead to {now.rival}. ? lost_first !fell_out
    {team} [moved into a playoff place|crossed to the right side of the playoff line]. ? got_in !took_first
    {team} [dropped out of the playoff places|slipped below the playoff line]. ? fell_out !lost_first
