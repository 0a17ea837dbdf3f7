# What the box scores say, and the awards. The facts are in narration/story/players.py.

# A man's figures, in a game or over several.
feats:
  words: |
    threw for {passing.yards:yards} and {passing.touchdowns:touchdowns} ? position=QB
    threw for {passing.yards:yards} ? position=QB !passing.touchdowns
    ran for {rushing.yards:yards} and {rushing.touchdowns:touchdowns} ? runner !receiving.touchdowns
    carried {rushing.rushes:times} for {rushing.yards:yards} and {rushing.touchdowns:touchdowns} ? runner !receiving.touchdowns rushing.rushes>=3
    ran for {rushing.yards:yards} ? runner !touchdowns
    gained {rushing.yards:yards} on {rushing.rushes} carries ? runner !touchdowns rushing.rushes>=3
    caught {receiving.catches} passes for {receiving.yards:yards} and {receiving.touchdowns:touchdowns} ? catcher !rushing.touchdowns receiving.catches>=2
    had {receiving.yards:yards} receiving and {receiving.touchdowns:touchdowns} ? catcher !rushing.touchdowns
    caught {receiving.catches} passes for {receiving.yards:yards} ? catcher !touchdowns receiving.catches>=2
    had {receiving.yards:yards} receiving ? catcher !touchdowns
    had {yards:yards} from scrimmage and {touchdowns:touchdowns} ? runner receiving.touchdowns
    had {yards:yards} from scrimmage and {touchdowns:touchdowns} ? catcher rushing.touchdowns

game:
  # Who scored the go-ahead touchdown, which the recap could not know.
  decider: |
    The go-ahead touchdown was {scorer:s} {yards:figure}-yard run. ? kind=touchdown_run scorer.name
    {scorer} scored the go-ahead touchdown, from {yards:yards} out. ? scorer.name
    {scorer} caught the go-ahead pass, for {yards:yards}. ? kind=touchdown_pass scorer.name
  star: |
    {star} {feats} for {winner}. ? star.name
    For {winner}, {star} {feats}. ? star.name
    {star} {feats}. ? !star.name
    {star} {feats}, and {qb} passed for {qb_yards:yards}. ? qb_yards>=250 star.name qb.name
    {star} {feats} for {winner}; {rival} {rival_feats} in defeat. ? star.name rival.name

# An award has a `title`, a `winner` and a `text`.
mvp:
  title: Most valuable player
  winner: "{setter}"
  text: |
    {record} for {team}. ? setter.name
    {record}. ? !setter.name
    The record book says: “{record_quoted}”
record:
  title: Record breaker
  winner: "{setter}"
  text: |
    {record} for {team}. ? setter.name
    {record}. ? !setter.name
    The record book says: “{record_quoted}”
playoffs:
  title: Player of the playoffs
  winner: "{star}"
  text: |
    In {games:games} for {team}, {star} {feats}. ? star.name
    In {games:games}, {star} {feats}. ? !star.name
final:
  title: Player of the final
  winner: "{star}"
  text: |
    With the title at stake, {star} {feats}.
coach:
  title: Coach of the year
  winner: "{coach}"
  text: |
    He took a team ranked {opened:nth} on opening day to {rank:nth}, and {record:a} record. No playoff team climbed further under one coach.
best_game:
  title: |
    Game of the year ? season_over
    Best game yet ? !season_over
  winner: "{winner:short} {won.written_points}, {loser:short} {lost.written_points}"
  text: |
    In {stage}, {winner} {deed:brief}.
upset:
  title: |
    Upset of the year ? season_over
    Biggest upset yet ? !season_over
  winner: "{winner:short} over {loser:short}"
  text: |
    In {stage} {winner}, {won.rank:nth} on the ladder, beat {loser}, ranked {lost.rank:nth}.
