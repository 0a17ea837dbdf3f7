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

# What follows a recap. `decider` is the go-ahead touchdown, whose scorer the recap could not know.
game:
  star_decided: |
    {star} scored the go-ahead touchdown, and finished with {feats.yards:yards} from scrimmage. ? star_decided feats.touchdowns=1 +decider +star_told
    The go-ahead score was one of {feats.touchdowns} touchdowns for {star}, who had {feats.yards:yards} from scrimmage. ? star_decided feats.touchdowns>=2 +decider +star_told
  decider: |
    The go-ahead touchdown was scored by {decider.scorer}. ? decider.yards<=2 +decider
    {decider.scorer} scored the go-ahead touchdown, from {decider.yards:yards} out. ? decider.yards>=3
    {decider.scorer} caught the go-ahead pass, for {decider.yards:yards}. ? decider.kind=touchdown_pass
  star: |
    {star} {feats} for {winner}. ? star.name +star_told +qb_yards !qb_yards>=350
    For {winner}, {star} {feats}. ? star.name +star_told +qb_yards !qb_yards>=350
    {star} {feats}. ? !star.name +star_told
    {star} {feats} for {winner}, and {qb} passed for {qb_yards:yards}. ? qb_yards>=250 star.name qb.name +star_told
    {star} {feats} for {winner}; {rival} {rival_feats} in defeat. ? star.name rival.name +star_told +qb_yards !qb_yards>=350
  longest: |
    {longest.scorer} had the play of the day for {longest.team}, {longest.yards:a_figure}-yard touchdown. ? longest.scorer.name longest.yards>=90
  passer: |
    {qb} [passed|threw] for {qb_yards:yards}. ? qb_yards>=250

# An award has a `title`, a `winner` and a `text`.
mvp:
  title: Most valuable player
  winner: "{setter}"
  text: |
    {record}.
    The record book says: “{record_quoted}”
record:
  title: Record breaker
  winner: "{setter}"
  text: |
    {record}.
    The record book says: “{record_quoted}”
playoffs:
  title: Player of the playoffs
  winner: "{star}"
  text: |
    In {games:games} for {team}, he {feats}.
coach:
  title: Coach of the year
  winner: "{coach}"
  text: |
    A team ranked {opened:nth} on opening day went {record} and made the playoffs. ? !champion
    A team ranked {opened:nth} on opening day went all the way to the title. ? champion
best_game:
  title: |
    Game of the year ? season_over whole_season
    Best game ? season_over !whole_season
    Best game yet ? !season_over
  winner: "{winner:short} over {loser:short}"
  text: |
    In {stage}, {winner} {deed}.
upset:
  title: |
    Upset of the year ? season_over whole_season
    Biggest upset ? season_over !whole_season
    Biggest upset yet ? !season_over
  winner: "{winner:short} over {loser:short}"
  text: |
    In {stage} {winner}, {won.rank:nth} on the ladder, beat {loser}, ranked {lost.rank:nth}. ? !playoff
    In {stage} {winner}, {won.record} in the regular season, knocked out {lost.record:a} {loser:bare} team.
