# The record book. The facts are in narration/story/history.py. `trips` counts years in the playoffs.
# On the front page `team` has the most titles or, if nobody has two, the latest.

first_season:
  when: length=1
  headline: |
    {team} <is|are> first in the book
    It begins with {team}
  lead: |
    The league’s first title belongs to {team}, who went {record}.
  more: |
    {coach} was the coach, and {qb} finished the year at quarterback. ? coach.name qb.name

no_repeat:
  when: titles=1
  headline: |
    {length:seasons}, {champions} champions
  lead: |
    Nobody has won it twice: {length:seasons} have crowned {champions} different champions.

shared_lead:
  when: leaders>=2
  headline: |
    No room at the top
    Level at {titles:titles}
  lead: |
    After {length:seasons}, {the_leaders} share the lead with {titles:titles} each.
    After {length:seasons}, {leaders} teams share the lead with {titles:titles} each. ? !the_leaders
  more: &champions |
    In all, {champions} franchises have won it. ? champions>=3 waiting

one_leader:
  when: leaders=1
  headline: |
    {team} set<s> the standard
    {titles:titles} for {team:sentence}
    The league belongs to {team} ? margin>=3 length<=100
  lead: |
    In {length:seasons}, {team} <has|have> won {titles:titles}, {margin} more than anyone else. ? champions>=2
    {team} <has|have> won the title in every one of the league’s {length:seasons}. ? champions=1
  more: *champions

any:
  latest: |
    The reigning champions are {team}, who beat {loser.team} {score} in {stage}. ? length>=2
    The reigning champions are {team}, who beat {loser.team} in {stage}. ? length>=2 !score
    {team} beat {loser.team} {score} in {stage}. ? length=1
    {team} beat {loser.team} in {stage}. ? length=1 !score
  repeats: |
    No champion has kept the title for a second year. ? !repeats length>=5
    Only {team} <has|have> defended a title, winning {seasons} in a row from season {first:figure}. ? reigns=1 champions>=2
    The longest reign was {team:s}: {seasons} in a row, from season {first:figure}. ? reigns>=2
    The title has been defended {repeats:times}. ? reigns>=2 !team
  waiting: |
    The wait for a first title goes on for {the_waiting}.
    The wait for a first title goes on for {waiting} teams. ? waiting>=5 length>=10
    Every team in the league has won at least once. ? !waiting
  back: |
    Of the teams that made the playoffs, {back} were back the next year.
  year: |
    {team} went {winner.record}, and beat {loser.team} {score} in {stage}.
    After {winner.record:a} season, {team} beat {loser.team} {score} in {stage}.
    {team} went {winner.record}, and beat {loser.team} in {stage}. ? !score
  era: |
    Nobody won twice. Best of the pack: {team}, with a title and {trips} years in the playoffs. ? titles=1 trips>=2
    Nobody won twice, and {team} did as well as any. ? titles=1 trips=1
    These years belonged to {team}, who won {titles:titles}. ? titles>=2 !level
    Everyone chased {team}, who turned {trips} playoff trips into {titles:titles}. ? titles>=2 !level
    With {titles:titles}, {team} set the standard. ? titles>=2 !level
    The team to beat was {team}: {record}, with {titles:titles}. ? titles>=2 !level winning
    {team} led the league with {titles:titles}, from {finals} finals. ? titles>=2 !level lost_finals
    Nobody won more than {team:s} {titles:titles}. ? titles>=2 level
    The top was crowded, but {team} took {titles:titles} from {trips} playoff trips. ? titles>=2 level
    {team} shared the lead, with {titles:titles}. ? titles>=2 level
  era_coach: |
    {man:titled} won both. ? man.name all titles=2
    {man:titled} won them all. ? man.name all titles>=3
    {titles} came under {man:titled}. ? man.name !all titles>=2
  move: |
    {joined} joined the league.
    {returned} came back.
    {was} became {name}.
    It was the last season for {left}.

# The front page's articles.
coach:
  headline: |
    {titles:titles} for {man} ? titles>=2
    The {man} years
  article: |
    {man:titled} went {record} in {seasons:seasons} with {team}. ? !to_date
    {man:titled} has gone {record} in {seasons:seasons} with {team}. ? to_date
  more: &honors |
    That run brought {titles:titles}, in seasons {title_years}. ? titles>=2 !mvps
    That run brought {titles:titles}, the last in season {last_title:figure}. ? !title_years !mvps
    That run brought the title in season {title_years}. ? titles=1 !mvps
    He won {titles:titles}, and was the league’s MVP {mvps:times}.
    He made the playoffs {trips:times}, and was the league’s MVP {mvps:times}. ? !titles
    The team made the playoffs {trips:times} in those years, without a title. ? !titles !mvps
quarterback:
  headline: |
    {man} under center
    When {man} called the signals ? !to_date
  article: |
    With {man} at quarterback for {seasons:seasons}, {team} went {record}.
  more: *honors
rivalry:
  headline: |
    {team} and {rival}, again
    Old enemies
  article: |
    {team} and {rival} have met {games:times} in the playoffs, and the series is level at {series}. ? level
    {team} <has|have> met {rival} {games:times} in the playoffs, and never lost. ? !lost
    {team} <has|have> met {rival} {games:times} in the playoffs, and never won. ? !won
    {team} lead<s> {rival} {series} in the playoffs. ? ahead lost
    {team} trail<s> {rival} {series} in the playoffs. ? !ahead !level won
  more: |
    The latest went to {latest.team}, {latest.score}, in season {latest.number:figure}.
    The latest went to {latest.team}, in season {latest.number:figure}. ? !latest.score
drought:
  headline: |
    The lean years
    {seasons:seasons} on the outside
  article: |
    From season {first:figure} to season {last:figure}, {team} never made the playoffs. ? !to_date
    {team} <has|have> missed the playoffs in each of the last {seasons:seasons}. ? to_date
  more: |
    The record for those years is {record}.

# The records.
best_season:
  title: Best season
  how: |
    Closed with {points:points} at {record}, and won the title. ? title
    Closed with {points:points} at {record}, and lost the final. ? final !title
    Closed with {points:points} at {record}, but fell short of the final. ? !final
worst_season:
  title: Worst season
  how: |
    Closed last at {record}, with the fewest points on any ladder.
turnaround:
  title: Greatest turnaround
  how: |
    Rose from {before.finish:nth} to {finish:nth}, and from {before.record} to {record}. ? !title
    Rose from {before.finish:nth} to {finish:nth}, and from {before.record} to the title. ? title
collapse:
  title: Greatest collapse
  how: |
    Fell from {before.finish:nth} to {finish:nth}, and from {before.record} to {record}. ? !before.title
    Fell from {before.finish:nth} to {finish:nth}, and from the title to {record}. ? before.title
upset:
  title: Biggest upset
  how: |
    Closed {winner.finish:nth}, and beat {loser.team}, who closed {loser.finish:nth}, {score} in {stage}.
    Closed {winner.finish:nth}, and beat {loser.team}, who closed {loser.finish:nth}, in {stage}. ? !score
best_final:
  title: Best final
  how: |
    Beat {loser.team} {score}. The lead changed hands {lead_changes:times}.
    Beat {loser.team} {score}. ? !lead_changes
widest_final:
  title: Most lopsided final
  how: |
    Beat {loser.team} {score}.
reign:
  title: Most titles in a row
  how: |
    Won {seasons} straight, and went {record}.
streak:
  title: Longest playoff run
  how: |
    Made the playoffs {seasons} years running, and won {titles:titles}.
    Made the playoffs {seasons} years running, without a title. ? !titles
longest_coach:
  title: Longest-serving coach
  how: &served |
    {man}, with {titles:titles} in {seasons:seasons}. ? man.name
    {man}, at {record} in {seasons:seasons}. ? man.name !titles
    One man, at {record} in {seasons:seasons}. ? !man.name
longest_quarterback:
  title: Longest-serving QB
  how: *served
