# One team's yearbook. The facts are a `Year` (narration/story/race.py), which has all those of teams.yaml.
# The first angle that holds gives the `headline`, and the first that has one the `lead`.
# A champion's headline and lead are those of season.yaml.

runner_up:
  when: final over !champion
  headline: |
    One win short
    Everything but the trophy
  lead: |
    {team} went {record} and played in the last game of the year. It was the one that they could not win.
    Only one team had a better ending than {team}, and that is no comfort at all after {record:a} season.

favorite_flops:
  when: closed opened=1 !seed
  headline: |
    From favorite to spectator
  lead: |
    Nobody was ranked higher on opening day. {team} went {record}, and the playoffs went ahead without them.

top_seed_falls:
  when: seed=1 exit !playoff_wins
  headline: |
    All that, for one game
    Top seed, early exit
  lead: |
    {team} spent {record:a} season earning the top seed, and one afternoon losing it. ? +seed

lead_lost:
  when: exit exit.deficit>=10
  headline: |
    The one that got away
  lead: |
    {team} went {record}, and will be a long time getting over the way that it ended.

playoff_run:
  when: road_wins>=1 exit
  headline: |
    Better than their seed
    {team} make<s> a run ? playoff_wins>=2
  lead: |
    {team} went {record}, got in as the No. {seed:figure} seed, and stayed longer than they were meant to.

narrow_exit:
  when: exit exit.margin<=3
  headline: |
    {exit.margin:points} from playing on
  lead: |
    It took {team} all year to go {record}, and it came down to {exit.margin:points}.

surprise:
  when: closed climb_share>=30 rank_share<=45
  headline: |
    Nobody saw them coming
    From {opened:nth} to {rank:nth}
  lead: |
    {team} began the year {opened:nth} on the ladder, and did not take the hint. They went {record}, and climbed to {rank:nth}.

late_exit:
  when: closed !seed line_turn.fell_out line_turn.to_go<=5
  headline: |
    In, until it mattered
    It slips away at the end
  lead: |
    {team} had a playoff place in hand with the finish in sight, and ended {record} without one.

collapse:
  when: closed fall_share>=30 !seed
  headline: |
    The long way down
    The bottom falls out ? rank_share>=65
  lead: |
    This was supposed to be a good year. {team} opened it {opened:nth} on the ladder, and closed it {rank:nth}, at {record}. ? opened_share<=35
    {team} opened the year {opened:nth} on the ladder, and would have been glad to stay there. They closed it {rank:nth}, at {record}. ? opened_share>=36

mvp:
  when: closed mvp
  headline: |
    The year of {mvp.setter}
    Home of the MVP
  lead: |
    {team} went {record}, and had the most valuable player in the league.

near_miss:
  when: closed !seed now.line now.line_gap<=1
  headline: |
    One point short ? now.line_gap
    Out on a tiebreak ? !now.line_gap
  lead: |
    {team} went {record}, and will spend the winter thinking how little more it would have taken.

left_out:
  when: closed !seed over_even>=5
  headline: |
    Left out at {record}
  lead: |
    {record:a} record usually keeps a team playing. It did not do that for {team}.

beat_the_champions:
  when: beat_the_champions !seed
  headline: |
    They beat the champions
  lead: |
    {team} went {record} and missed the playoffs, but they can always say that they beat {beat_the_champions.loser}, which nobody in the playoffs did.

upheaval:
  when: closed fired_during
  headline: |
    A change at the top
    The year the coach went
  lead: |
    {team} went {record}, and it took more than one coach to get through it.

division_title:
  when: closed seed now.division now.place=1
  headline: |
    Kings of the {now.division}
    The {now.division} belongs to {team}
  lead: |
    {team} went {record}, and there is a banner to hang for it.

playoffs:
  when: closed seed
  headline: |
    In by the back door ? over_even<=0
    Good enough to get in ? over_even>=1 exit !playoff_wins
    A playoff year ? over_even>=1
  lead: |
    {record:a} record is not supposed to get a team into the playoffs. It got {team} in. ? over_even<=0
    {team} went {record}, and were still playing when the regular season was done. ? over_even>=1 team.plural
    {record:a} season took {team} to the playoffs. ? over_even>=1

lost_man:
  when: closed lost_man over_even<=0
  headline: |
    The year {lost_man.hurt} went down
    What might have been
  lead: |
    {team} went {record}, and will always wonder what it would have been with everybody fit.

last_place:
  when: closed last
  headline: |
    Nowhere to go but up
    The view from the bottom
  lead: |
    Somebody has to hold up the ladder, and this year it was {team}, at {record}.

one_good_day:
  when: closed over_even<=-3 best_win.rank_gap>=8
  headline: |
    There was always {best_win.stage}
    One fine day
  lead: |
    {team} went {record}. It is not a year to frame, but there is an afternoon in it worth keeping.

long_year:
  when: closed rank_share>=75 over_even<=-5
  headline: |
    Wait till next year
    A year for the faithful
    {wins} wins and a long winter ? wins>=2
  lead: |
    Anybody can follow a winner. It took something more to follow {team}, who went {record}.
    {team} went {record}, and whoever sat through all of it has earned the right to complain.
    Little was expected of {team}, and at {record} they did not argue. ? opened_share>=75

unnoticed:
  when: closed idle
  headline: |
    The year nobody noticed
    No news from {team}
  lead: |
    {team} went {record}, and did it about as quietly as it can be done.

winning_season:
  when: closed over_even>=1
  headline: |
    Good, but not good enough
    A winning year, and no reward
  lead: |
    {team} won more than they lost, going {record}, and watched the playoffs from home.

middling:
  when: closed
  headline: |
    Stuck in the middle ? rank_share>=35 rank_share<=70
    On the outside, looking in
  lead: |
    {team} went {record}: too good to give up on, and not good enough to play on. ? over_even>=-3
    {team} lost more than they won, going {record}, and the playoffs were for other people. ? over_even<=-1

# A season so far.
kickoff:
  when: "!begun"
  headline: |
    Everything still to play for
  lead: |
    The season is just starting, and {team} <is|are> {rank:nth} on the ladder. ? +opened

so_far:
  when: "!closed"
  headline: |
    On top of the league ? rank=1
    On the way up ? climb_share>=15 rank>=2
    Losing ground ? fall_share>=15
    In, if it ended today ? seed rank>=2
    Work to do ? !seed
  lead: |
    After {rounds:rounds}, {team} <is|are> {rank:nth} on the ladder, up from {opened:nth} on opening day. ? climb
    After {rounds:rounds}, {team} <is|are> {rank:nth} on the ladder, down from {opened:nth} on opening day. ? fall
    After {rounds:rounds}, {team} <is|are> {rank:nth} on the ladder, just as on opening day. ? !climb !fall +opened
    After {rounds:rounds}, {team} <is|are> {rank:nth} on the ladder. ? !ranked

any:
  headline: |
    The season of {team}
  seeded: |
    {team} went into the playoffs as the No. {seed:figure} seed. ? !bye
    {team} had the No. {seed:figure} seed, and a bye. ? bye
  opened: |
    {team} had opened the year {opened:nth} on the ladder, with {first_coach} in charge and {first_qb} at quarterback. ? first_coach.name first_qb.name
    {team} had opened the year {opened:nth} on the ladder. ? !first_coach.name
    {team} had opened the year {opened:nth} on the ladder. ? first_coach.name !first_qb.name
  cast: |
    The year began with {first_coach} in charge and {first_qb} at quarterback. ? first_coach.name first_qb.name whole_season
  quiet: |
    No feud, no injury and no breakout made the papers. ? closed whole_season !idle
    Nothing that they did made the papers. They neither gained a point on the ladder nor lost one, and it was the teams around them that moved. ? closed idle ever_moved
    Nothing that they did made the papers, and they neither gained a point on the ladder nor lost one. ? closed idle !ever_moved
    No feud, no injury and no breakout has made the papers yet. ? begun !closed whole_season
  # The game that ended its playoffs, with that game's facts.
  exit: |
    In {stage} {loser:they} led {winner} by {deficit}, and lost {score}. ? deficit>=10
    It ended in {stage}, where {winner} went ahead for good on {decider:noun} {decider.when} and won {score}. ? score deficit<=9 decider.period>=4
    It ended in {stage}, where {winner} {deed}. ? score deficit<=9 decider.period<=3
    It ended in {stage}, with {score:a} loss to {winner}. ? typed
    It ended in {stage}, where {winner} {deed}. ? !score
  survived: |
    {coach:titled} had come in on the hot seat, and was still in the job at the end. ? over hot_seat

# The shorter stories of the front page.
race:
  headline: |
    Never out of it ? closed seed !crossings
    Above the line ? !closed seed !crossings
    Never in it ? closed !seed !crossings whole_season now.line_gap>=3
    Below the line ? !seed !crossings
    In and out ? crossings>=3
    How they got in ? closed seed crossings>=1 crossings<=2
    Where it was lost ? closed !seed crossings>=1 crossings<=2
    The race so far ? !closed crossings>=1 crossings<=2
  line: |
    {team} held a playoff place from the first round to the last. ? closed seed !crossings whole_season
    {team} <has|have> held a playoff place from the first round. ? !closed seed !crossings whole_season
    {team} did not spend a single round in a playoff place. ? closed !seed !crossings whole_season
    {team} <has|have> yet to spend a round in a playoff place. ? !closed !seed !crossings whole_season
    {team} spent {rounds_in} of the {rounds:figure} rounds in a playoff place. ? closed crossings whole_season
    {team} <has|have> spent {rounds_in} of the {rounds:figure} rounds in a playoff place. ? !closed crossings whole_season
    {team} opened the year in a playoff place. ? crossings !rounds_in !seed whole_season
    From round {first_round:figure} on, {team} never left the playoff places. ? seed !crossings !whole_season
    From round {first_round:figure} on, {team} never reached the playoff places. ? !seed !crossings !whole_season
    From round {first_round:figure} on, {team} crossed the playoff line {crossings:times}. ? !whole_season
  turn: |
    They moved in for good in round {line_turn.round:figure}. ? closed line_turn.got_in line_turn.to_go
    It took until the last round to settle it. ? closed line_turn.got_in !line_turn.to_go
    They dropped out in round {line_turn.round:figure}, and never got back. ? closed line_turn.fell_out line_turn.to_go
    It was the very last round that put them out. ? closed line_turn.fell_out !line_turn.to_go
    They have been in since round {line_turn.round:figure}. ? !closed line_turn.got_in
    They have been out since round {line_turn.round:figure}. ? !closed line_turn.fell_out
  division: |
    First place in the {now.division} was theirs from round {division_turn.round:figure} on. ? closed division_turn.took_first division_turn.to_go
    They have led the {now.division} since round {division_turn.round:figure}. ? !closed division_turn.took_first
    They took the {now.division} in the last round. ? division_turn.took_first !division_turn.to_go
    They led the {now.division} until round {division_turn.round:figure}. ? division_turn.lost_first
    Nobody else led the {now.division} at any point. ? closed whole_season now.place=1 !division_turn
  range: |
    On the ladder they stood as high as {best:nth} and as low as {worst:nth}. ? closed ever_moved
    On the ladder they have been as high as {best:nth} and as low as {worst:nth}. ? !closed ever_moved

games:
  headline: |
    A day to keep ? wins=1 !losses
    Days to keep ? wins>=2
    The good day and the bad ? wins losses
    A day to forget ? losses=1 !wins
    Days to forget ? losses>=2
  # These have the facts of the game.
  result: |
    In {stage}, {winner} {deed}.
  stature: |
    {loser} stood {lost.rank:nth} on the ladder at the time, {rank_gap:places} higher. ? rank_gap>=4

# The champions, as another team sees them. `title` is the final.
title:
  headline: |
    The title goes next door ? neighbors
    Beaten by the best ? !neighbors knocked_out
    {champion} take<s> the title ? !neighbors !knocked_out
  final: |
    {champion} won the championship, beating {title.loser} {title.score} in {title.stage}.
    {champion} won the championship, beating {title.loser} in {title.stage}. ? !title.score
  link: |
    It is some comfort that it took the champions to stop {team}. ? knocked_out
    {team} can say that they beat them, in {beat.stage}. ? !knocked_out seed
    {team} will have to hear about it all next year in the {division}. ? neighbors !knocked_out
    {team} had lost to them in {met.stage}. ? !neighbors !knocked_out !beat
    {team} finished {wins_behind} wins behind them. ? !neighbors !knocked_out !beat !met wins_behind>=2
    {team} won just as many games before the playoffs. ? !neighbors !knocked_out !beat !met as_many

# What each man's year held. These have the facts of an event, of his box scores, or of the team.
men:
  hot_seat: Began the year on the hot seat.
  in_doubt: Began the year with his job in doubt.
  coached: |
    In charge from start to finish. ? over whole_season !fired_during !fired_after
    In charge all season, and let go when it was over. ? whole_season !fired_during fired_after
    Let go when the season was over. ? fired_during fired_after
    Let go when the season was over. ? !whole_season !fired_during fired_after
  started: |
    Held the job all year. ? over whole_season
  fired: Fired in round {round:figure}.
  on_notice: Put on notice in round {round:figure}.
  took_over: Took over in round {round:figure}.
  benched: Lost his job in round {round:figure}.
  hurt: |
    Hurt in round {round:figure}, and lost for the season. ? out_for=season
    Hurt in round {round:figure}, and ruled out for half of the remaining games. ? out_for=half
    Hurt in round {round:figure}, but not for long. ? !out_for
  setter: |
    Broke a record in round {round:figure}. ? !mvp
    Broke a record in round {round:figure}, and was named MVP. ? mvp
  feats: |
    {feats} against {opponent}.
    {feats} in {games:games}. ? !opponent
  nameless: "{man}"
