# The angles of a team's season, the most newsworthy first. The facts are in narration/story/team_facts.py.
#
#   lead      the first sentence of the team's entry
#   headline  and `article`: one of the other stories of the year, on the front page

champion:
  when: champion
  lead: |
    {team} went {record}, and then won it all.
    {team} turned {record:a} season into a championship.
    {team} won the {division} at {record}, and kept on winning.
    {record:a} season was only the start for the champions.

mvp:
  when: mvp closed
  headline: |
    {mvp.setter} is the league’s most valuable
    A record, and the MVP award
  article: |
    The most valuable player was {mvp.setter:titled}, of {record:a} {team:bare} team. ? mvp.setter.name
    The most valuable player was {mvp.setter}. ? !mvp.setter.name

cinderella:
  when: playoff_wins>=2 seed>=4 !champion rank_share>=25
  headline: |
    {team:s} unlikely run
    The No. {seed:figure} seed that would not go home
  article: |
    {team} went {record} and got in as the No. {seed:figure} seed, and then went on a run.
  lead: |
    {record:a} season turned into a playoff run for {team}. ? +seed

back_from_the_bottom:
  when: closed seed worst_share>=90
  headline: |
    {team} come<s> back from the dead
    From the cellar to the playoffs
  article: |
    {team} stood {worst:nth} of {teams} {worst_when}, and still made the playoffs, at {record}.
  lead: |
    {team} stood {worst:nth} {worst_when}, and came all the way back to win the {division} at {record}.
    {team} stood {worst:nth} {worst_when}, and came all the way back to make the playoffs at {record}. ? !division +seed

favorite_flops:
  when: closed opened=1 !seed
  headline: |
    The favorite stays home
    {team} fall<s> from the top
  article: |
    Nobody was ranked higher on opening day than {team}, and the playoffs went ahead without them.
  lead: |
    First on opening day, {team} finished {record} and missed the playoffs. ? +seed
    The preseason favorite ended up {rank:nth}, at {record}, with no place in the playoffs. ? +seed

surprise:
  when: closed climb_share>=30 rank_share<=45
  headline: |
    Nobody saw {team} coming
    {team} crash<es> the party ? seed
    From {opened:nth} to {rank:nth}
  article: |
    {team} began the year {opened:nth} on the ladder and finished it {rank:nth}, at {record}.
  lead: |
    Little was expected of a team ranked {opened:nth}, and {team} answered by going {record}. ? opened_share>=70 over_even>=1
    {team} climbed {climb:places} over the year, to finish {rank:nth} at {record}.
    One of the year’s surprises, {team} rose from {opened:nth} to {rank:nth} and went {record}.

# In a season that began from a ladder, `joined` is the rank there.
late_climb:
  when: closed since_share>=25 rose
  headline: |
    {team} finish<es> fast
    A late climb for {team}
  article: |
    {team} stood {joined:nth} {joined_when}, and climbed to {rank:nth} by the close, at {record}. ? !joined_record
    {team} stood {joined_record} when the dice took over, and climbed from {joined:nth} to {rank:nth} to finish {record}.
  lead: |
    {team} stood {joined:nth} {joined_when}, and climbed from there to finish {rank:nth} at {record}. ? !joined_record
    From {joined_record}, {team} climbed the ladder to finish {rank:nth} at {record}.

late_slide:
  when: closed since_share>=25 !rose
  headline: |
    {team} run<s> out of steam
    It slips away from {team}
  article: |
    {team} stood {joined:nth} {joined_when}, and had slid to {rank:nth} by the close, at {record}. ? !joined_record
    {team} stood {joined_record} when the dice took over, and slid from {joined:nth} to {rank:nth} to finish {record}.
  lead: |
    {team} stood {joined:nth} {joined_when}, and slid from there to finish {rank:nth} at {record}. ? !joined_record
    From {joined_record}, {team} slid down the ladder to finish {rank:nth} at {record}.

top_seed_falls:
  when: seed=1 exit !playoff_wins
  headline: |
    One and done for {team}
    Top seed, early exit ? !final
  article: |
    {team} went {record} and earned the No. 1 seed, for all the good it did.
    It took {team} {wins} wins to earn the No. 1 seed, and one afternoon to waste it.
    At {record}, {team} looked the team to beat, and <was|were> beaten at the first try.
  lead: |
    {team} went {record} and earned the No. 1 seed, with nothing to show for it afterward.
    For a whole regular season {team} did little wrong, going {record}.
    {team} took the No. 1 seed at {record}, and that was the high point.

collapse:
  when: closed fall_share>=30 !seed
  headline: |
    The bottom falls out for {team} ? rank_share>=70
    What happened to {team}?
    A long way down for {team} ? rank_share>=60
    {team} fall<s> short of the billing ? opened_share<=40
  article: |
    Ranked {opened:nth} on opening day, {team} slid to {rank:nth} and finished {record}.
  lead: |
    {team} opened {opened:nth} and tumbled to {rank:nth}, finishing {record}.
    {record:a} finish was not what anyone had in mind for a team ranked {opened:nth} on opening day. ? opened_share<=40
    It was a long way down for {team}, from {opened:nth} to {rank:nth} and {record:a} record.

runner_up:
  when: final over !champion
  headline: |
    One win short
    So near for {team}
  article: |
    {team} went {record} and came within one game of the title.
  lead: |
    {team} went {record} and got as far as a team can without winning it all.
    {team} followed {record:a} season with a run to the title game.
    After {record:a} season, {team} reached the last game of the playoffs.

playoff_run:
  when: better_seeds_beaten seed>=4 exit
  headline: |
    {team} outplay<s> <its|their> seed
  article: |
    {team} went {record}, got in as the No. {seed:figure} seed and won {playoff_wins:games} in the playoffs.

upheaval:
  when: closed fired_during
  headline: |
    {team} change<s> coaches
    A year of upheaval for {team}
  article: |
    {team} did not finish the season with the coach who began it, and went {record}.
  lead: |
    {team} went {record}, and it took more than one coach to get through it. ? !seed

top_of_the_ladder:
  when: closed rank=1
  headline: |
    The best record, but no ring ? over
  article: |
    {team} closed the regular season on top of the ladder, at {record}. ? exit
  lead: |
    Nobody finished above {team}, who went {record}. ? team.plural
    {team} finished on top of the ladder, at {record}.

last_place:
  when: closed last
  headline: |
    {team} bring<s> up the rear
    Somebody has to be last
  article: |
    {team} finished at the foot of the ladder, with a record of {record}.
  lead: |
    {team} went {record}, and nobody finished lower.
    It ended at the very bottom for {team}, at {record}.

backed_in:
  when: closed seed over_even<=0
  lead: |
    {team} went only {record}, and made the playoffs anyway. ? !division +seed
    {team} went only {record}, but that was enough to win the {division}.
    {record:a} record was somehow enough to put {team} in the playoffs. ? +seed

recovery:
  when: closed dip_share>=20 worst_share>=55 over_even>=0
  lead: |
    {team} sank as low as {worst:nth} {worst_when}, and fought back to finish {record}.
    From a low of {worst:nth} on the ladder, {team} recovered to go {record}.

contender:
  when: closed seed
  lead: |
    {team} went {record} and earned the No. {seed:figure} seed. ? seed<=3
    {team} won the {division} at {record}.
    {record:a} record gave {team} the {division} title.
    {team} got in as a wild card, at {record}. ? wild_card
    {record:a} season took {team} to the playoffs. ? +seed
    {team} lived up to a high ranking, going {record}. ? opened_share<=20 rank_share<=25 seed<=4
    {team} finished {rank:nth} on the ladder, at {record}, good for a place in the playoffs. ? !division +seed
    {team} improved on an opening rank of {opened:nth} and made the playoffs at {record}. ? climb>=3 +seed

near_miss:
  when: closed first_out
  headline: |
    {team} left on the doorstep
  article: |
    At {record}, {team} <was|were> the highest {conference} team on the ladder to miss the playoffs. ? over_even>=1
  lead: |
    {team} went {record} and <was|were> next in line when the playoff places ran out. ? +seed
    At {record}, {team} <was|were> the highest {conference} team on the ladder to miss the playoffs. ? +seed

fade:
  when: closed peak_share>=20 !climb
  lead: |
    {team} stood as high as {best:nth} {best_when}, but finished {record}.
    There was a time, {best_when}, when {team} stood {best:nth}; it ended at {record}, and out of the playoffs. ? +seed

winning_season:
  when: closed over_even>=1
  lead: |
    {team} had a winning season, {record}, but no playoff game to go with it. ? +seed
    {record:a} record was not enough to get {team} into the playoffs. ? +seed
    {team} went {record} and watched the playoffs from home. ? +seed
    Good, but not good enough: {team} finished {record} and missed the playoffs. ? +seed

also_ran:
  when: closed rank_share<=70
  lead: |
    {team} finished {record}, in the middle of the pack. ? rank_share>=35
    {team} went {record} and ended up {rank:nth}.
    It was {record:a} year for {team}, neither a disaster nor much to remember. ? over_even>=-4
    {team} won {wins} and finished {rank:nth}, short of the playoffs. ? +seed
    {record:a} season left {team} on the outside looking in.
    {team} opened {opened:nth} and closed there too, at {record}. ? !climb !fall
    {team} slipped from {opened:nth} to {rank:nth}, and finished {record}. ? fall>=3

lost_season:
  when: closed
  lead: |
    {team} went {record} and finished {rank:nth}.
    It was a long year for {team}: {record}, and {rank:nth} on the ladder. ? over_even<=-5
    Not much was expected of {team}, and {record} was about right. ? opened_share>=70 peak_share<=15
    {team} never got out of the bottom half of the ladder, and finished {record}. ? best_share>=57
    {team} slid from {opened:nth} to {rank:nth} in {record:a} season. ? fall>=3
    {record:a} record left {team} looking to next year.
    There was little to cheer in {team:s} {record} season. ? over_even<=-5
    {team} finished well off the pace, at {record}. ? over_even<=-5
    {team} won {wins:games}, and finished {rank:nth}. ? wins<=4

# A season so far.
leading:
  when: "!closed begun rank=1"
  lead: |
    {team} <is|are> on top of the ladder[| as things stand].

rising:
  when: "!closed climb_share>=15"
  headline: |
    {team} on the rise
  article: |
    {team} <has|have> climbed from {opened:nth} to {rank:nth}.
  lead: |
    {team} <has|have> climbed from {opened:nth} to {rank:nth}.
    Ranked {opened:nth} on opening day, {team} <is|are> up to {rank:nth}.

sliding:
  when: "!closed fall_share>=15"
  headline: |
    {team} in trouble ? !seed
    {team} lose<s> ground
  article: |
    {team} <has|have> slid from {opened:nth} to {rank:nth}.
  lead: |
    {team} <has|have> slid from {opened:nth} to {rank:nth}.
    {team} opened {opened:nth} and <is|are> down to {rank:nth}.

holding:
  when: "!closed"
  lead: |
    {team} stand<s> {rank:nth}, and would be in the playoffs if they began today. ? seed +seed
    {team} <is|are> {rank:nth}, in line for the No. {seed:figure} seed.
    {team} stand<s> {rank:nth}, outside the playoff places. ? !seed +seed
    {team} <is|are> {rank:nth} on the ladder, with work to do. ? !seed

# The rest of an entry.
any:
  headline: |
    [The story of|A word on|Keep an eye on] {team}
  quiet: |
    The year went by without a headline, good or bad. ? closed whole_season !fired_after
    Nothing happened that made the news. ? closed whole_season !fired_after
    No feud, no injury and no breakout ever made the papers. ? closed whole_season
    There is no news yet. ? !closed begun whole_season
    Nothing has made the papers so far. ? !closed begun whole_season
  # This is about a game, and has the facts of one.
  game: |
    In {stage} {winner:they} {deed}.
    {winner} {deed} in {stage}. ? score
  playoffs: |
    In the playoffs {team:they} beat {beaten}, then lost {exit.score} to {exit.winner} in {exit.stage}.
    {team} got past {beaten} before {exit.winner} ended the run in {exit.stage}, {exit.score}.
    {team} beat {beaten} in the playoffs, then lost to {exit.winner} in {exit.stage}. ? !exit.score
    The season ended in {exit.stage}, with {exit.score:a} loss to {exit.winner}. ? !beaten
    {exit.winner} knocked {team} out in {exit.stage}, {exit.score}. ? !beaten
    The playoffs lasted one game, {exit.score:a} loss to {exit.winner}. ? !beaten !seed=1
    {exit.winner} knocked {team} out in overtime in {exit.stage}, {exit.score}. ? !beaten exit.overtimes
    {team} led by {exit.deficit} in {exit.stage}, and lost {exit.score} to {exit.winner}. ? !beaten exit.deficit>=10
    The playoffs lasted one game, a loss to {exit.winner}. ? !beaten !exit.score
    {exit.winner} knocked {team} out in {exit.stage}. ? !beaten !exit.score
    In the playoffs {team:they} beat {beaten}. ? champion
    {team} <has|have> beaten {beaten}, and <is|are> still playing. ? !exit !champion
  missed_out: |
    {team} did not make the playoffs. ? closed !seed over_even>=1 +seed
  star: |
    {star.man:titled} {star.feats} along the way. ? champion star.games>=2
  road: |
    {team} beat {beaten} to reach the final.
  fired_after: |
    {coach:titled} was let go after the season. ? fired_after
    When it was over, {coach:titled} was fired. ? fired_after
  firing_news: |
    {team} fired {coach:titled}. ? coach.name
    {team} fired <its|their> coach. ? !coach.name

# A line of the diary. A post has its `news` and `ladder`. `turn` is good news after bad or bad after good, and `soon` follows the last closely.
event:
  words: |
    {when}, {story}. ? !soon
    {when}, {story}; {team} jumped from {from_rank:nth} to {to_rank:nth}. ? !soon good moved_share>=22
    {when}, {story}; {team} dropped from {from_rank:nth} to {to_rank:nth}. ? !soon bad moved_share>=22 !hurt
    But {when}, {story}. ? !soon turn bad
    Then, {when}, {story}. ? !soon turn
    {when}, though, {story}. ? !soon turn
    Trouble came {when}, when {story}. ? !soon turn bad
    Things looked up {when}, when {story}. ? !soon turn good
    Then {story}. ? soon
    Not long after, {story}. ? soon !turn
    A little later, {story}. ? soon !turn
    Soon afterward, {story}. ? soon !turn
    But then {story}. ? soon turn
    The news in round {round:figure}: “{story_quoted}”
    The word in round {round:figure} was: “{story_quoted}”
  again: |
    {hurt} was hurt again in round {round:figure}.
  news: |
    {story}.
    {story_quoted}
  ladder: |
    Up from {from_rank:nth} to {to_rank:nth}. ? rose
    Down from {from_rank:nth} to {to_rank:nth}. ? fell
  hurt: |
    He was lost for the season. ? out_for=season about_him
    The injury ended his season. ? out_for=season about_him
    He was ruled out for half of the remaining games. ? out_for=half about_him
    The injury was bad enough to keep him out for half of the remaining games. ? out_for=half about_him
    {hurt:titled} was lost for the season. ? out_for=season !about_him
    {hurt:titled} was ruled out for half of the remaining games. ? out_for=half !about_him
    He was back before long. ? !out_for about_him
    He was soon back. ? !out_for about_him
    He was not out for long. ? !out_for about_him
  benched: |
    That cost {qb} his job, and {new_qb} took over. ? qb.name new_qb.name
    {qb} was benched for {new_qb}. ? qb.name new_qb.name
    That cost {qb} his job. ? !new_qb.name
    {new_qb} took over at quarterback. ? !qb.name new_qb.name
  job_at_stake: |
    {coach:titled} was fired, and {heir} took over. ? fired heir.name
    {coach:titled} was shown the door, and the job went to {heir}. ? fired heir.name
    {coach:titled} was fired. ? fired !heir.name
    {coach:titled} was put on notice. ? on_notice
  record_check: |
    {record}. ? !mvp
    {record}, and was named MVP. ? mvp
    The record book says: “{record_quoted}” ? !mvp
    The record book says: “{record_quoted}” That made {setter} the MVP. ? mvp
