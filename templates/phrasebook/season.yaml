# The front page. The facts are those of the champion's season (narration/story/team_facts.py), with
# `final` for those of its last game. In a season so far they are the front-runner's.
# Nothing here gives the final's score, which stands beside the lead.

new_coach:
  when: champion fired_during
  headline: |
    A new coach, and a title
    {coach} takes over, and takes {team} all the way
  lead: |
    {team} fired a coach this season and finished it as champion<|s>.

backup_quarterback:
  when: champion backup
  headline: |
    From the bench to the title
    {qb} comes off the bench to win it all
  lead: |
    {team} won the championship with a quarterback who began the year as a backup.

long_climb:
  when: champion worst_share>=60 top_share<=19
  headline: |
    From {worst:nth} to the title
    {team} come<s> from nowhere ? opened_share>=50
    The long way up
  lead: |
    {team} stood {worst:nth} of {teams} teams {worst_when}. Now they are the champions. ? worst_when.number +opened
    {team} opened the year ranked {opened:nth} of {teams} teams, and end<s> it as champion<|s>. ? !worst_when.number
    Anyone who picked {team} {worst_when}, when they stood {worst:nth} of {teams}, can collect now: they are the champions. ? worst_when.number +opened

final_comeback:
  when: champion final.deficit>=10
  headline: |
    {team} come<s> back for the crown
    Down {final.deficit}, then champions

final_at_the_wire:
  when: champion final.score !final.overtimes !final.led_before_the_last
  headline: |
    {team} win<s> it all at the wire
    A title on the last possession

final_in_overtime:
  when: champion final.overtimes
  headline: |
    {team} work<s> overtime for the title
    Four quarters could not crown a champion

road_warriors:
  when: champion road_wins>=2
  headline: |
    {team} take<s> the hard road to the title
    Have team, will travel
  lead: |
    {team} had to win {road_wins:times} on the road just to reach {final.stage}, and then won that too.

wire_to_wire:
  when: champion top_share>=40
  headline: |
    Front-runners to the finish ? rank<=3
    {team} finish<es> what they started ? opened_share<=25
  lead: |
    {team} spent {rounds_on_top} of the season’s {rounds:figure} rounds on top of the ladder, and <has|have> the championship to prove that it was no accident.

final_rout:
  when: champion final.margin>=21
  headline: |
    {team} leave<s> no doubt
    A coronation for {team}

steamroller:
  when: champion playoff_wins>=2 least_playoff_margin>=9
  headline: |
    Nobody comes close to {team}
  lead: |
    {team} won every playoff game by at least {least_playoff_margin:points}, and <is|are> the champion<|s>.

close_calls:
  when: champion playoff_wins>=2 most_playoff_margin<=7
  headline: |
    {team} win<s> the close ones, and the title
    Champions by inches
  lead: |
    {team} did not win a playoff game by more than {most_playoff_margin:points}, and did not need to. They are the champions.

long_shot:
  when: champion seed>=4
  headline: |
    No. {seed:figure} seed, No. 1 team
    {team} get<s> hot at the right time
  lead: |
    {team} went into the playoffs as the No. {seed:figure} seed and came out as champion<|s>.

top_seed:
  when: champion seed=1
  headline: |
    Top-seeded {team:short} deliver<s>
    {team} make<s> the top seed count
  lead: |
    {team} earned the No. 1 seed and made it count: they are the champions. ? +seed

champion:
  when: champion
  headline: |
    {team} win<s> it all
    The year of {team}
    {team} <is|are> the last team standing
  lead: |
    The season belongs to {team}.
    {team} <is|are> the champion<|s> of the league.

# A season so far.
kickoff:
  when: "!begun"
  headline: |
    Everything still to play for
  lead: |
    The season is just starting, and {team} <is|are> the team to catch.

playoffs_under_way:
  when: closed !over
  headline: |
    {alive} teams left, and {team} rank<s> highest
  lead: |
    The regular season is over, and {alive} teams can still win the title. None finished higher than {team}, at {record}.

runaway:
  when: "!closed points_clear>=3"
  headline: |
    {team} <is|are> running away with it
  lead: |
    After {rounds:rounds}, {team} <is|are> {points_clear:points} clear at the top of the ladder.

new_leader:
  when: "!closed climb"
  headline: |
    {team} climb<s> to the top
    Look who’s first: {team}
  lead: |
    After {rounds:rounds}, first place belongs to {team}, up from {opened:nth} on opening day.

front_runner:
  when: "!closed"
  headline: |
    {team} set<s> the pace
  lead: |
    {team} opened the season on top of the ladder, and that is where they are after {rounds:rounds}. ? opened=1
    After {rounds:rounds}, first place belongs to {team}. ? !ranked

any:
  headline: |
    The season of {team}
  # How the final was won, with the facts of that game.
  final: |
    {winner} trailed {loser} by {deficit} in {stage}, and went ahead for good on {decider:noun} {decider.when}. ? deficit>=10
    It took overtime to beat {loser} in {stage}, where {decider:noun} put {winner} ahead for good. ? overtimes deficit<=9
    {stage} came down to the last possession, when {decider} to beat {loser}. ? score !overtimes !led_before_the_last deficit<=9
    {stage} was no contest by the end, with {loser} beaten by {margin} points. ? margin>=21 deficit<=9
    In {stage}, {winner} went ahead of {loser} for good on {decider:noun} {decider.when}. ? score deficit<=9 margin<=20 !overtimes led_before_the_last !scored_first_for_good
    {winner} never trailed {loser} in {stage}, taking the lead on {decider:noun} {decider.when}. ? score margin<=20 !overtimes led_before_the_last scored_first_for_good
    In {stage} {winner:they} {deed}. ? !score
    In {stage} {winner:they} beat {loser} by {margin:points}. ? typed margin<=20
    {winner} won {stage} in a rout, beating {loser} by {margin:points}. ? typed margin>=21
  opened: |
    {team} opened the year ranked {opened:nth}. ? opened>=2
    {team} had been ranked first from the start. ? opened=1 worst=1
    {team} opened the year as the favorite. ? opened=1 worst>=2
    {team} opened the year as the favorite. ? opened=1 !whole_season
  # Where a season that began from a ladder found them.
  joined: |
    When this account picks up, {joined_when}, {team:they} stood {joined:nth} on the ladder. ? !joined_record
    When the dice took over, {team:they} stood {joined_record}. ? joined
    The standings have {team} at {joined_record}. ? !joined !closed
  quiet: |
    The regular season passed without a headline, good or bad. ? closed whole_season
  seeded: |
    {team} finished {record}, {rank:nth} on the ladder, and went into the playoffs as the No. {seed:figure} seed. ? !bye !division
    {team} won the {division} at {record}, and went into the playoffs as the No. {seed:figure} seed. ? !bye
    {team} finished {record}, which earned the No. {seed:figure} seed and a bye. ? bye
  finished: |
    {team} finished {record}, {rank:nth} on the ladder.
  # Each playoff game before the final, with the facts of that game. `deed` is its `brief`.
  first_game: |
    In {stage} {winner:they} {deed}.
  next_game: |
    Then, in {stage}, {winner:they} {deed}.
    {winner} went on to {stage} and {deed}.
    {stage} was next, and {winner:they} {deed}.
  giants: |
    Both No. 1 seeds fell to {team}. ? top_seeds_beaten=2
  star: |
    Over {star.games} playoff games, {star.man:titled} {star.feats}. ? star.games>=2
  men: |
    {coach:titled} began the year on the hot seat, and ends it with the trophy. ? hot_seat coach.name
    On opening day {qb:s} job at quarterback was in doubt. Nobody doubts him now. ? shaky_qb qb.name !hot_seat
    {coach:titled} gets to lift the trophy. ? !hot_seat !shaky_qb !fired_after coach.name
    {coach:titled} has a championship. ? !hot_seat !shaky_qb !fired_after coach.name
    Even that did not save {coach:titled}, who was let go after the season. ? fired_after
  # Where a season so far stands.
  field: |
    {chasers} are next on the ladder.
    Also still playing: {others}.
  latest: |
    In the latest game, in {stage}, {winner} {deed}.
  under_way: |
    {visitor} and {home} are about to kick off. ? !period
    {visitor} and {home} are tied at {level:figure} in {period}.
    {visitor} and {home} are scoreless in {period}. ? !leader !level
    {leader} lead<s> {trailer} {score} in {period}.
  next: |
    Next, in {stage}: {entry}.
  small_print: |
    Players and coaches are made up, except any that the season was set up with.
