# A game's angles, the most newsworthy first. Its facts are in narration/story/game_facts.py.
#
#   headline  in the present tense. A team is its short name here, and a man his surname
#   lead      the recap's first sentence, from its first angle. It has both teams and the score
#   always    a sentence that no recap goes without, unless its lead has said it
#   detail    a further sentence, from any of its angles; `more` is for when there is room
#   words     what the winner did, in a few words, for the front page and the teams' entries

last_gasp:
  when: "!overtimes !led_before_the_last"
  headline: |
    {winner} win<s> it at the wire
    {winner} leave<s> it to the very end
    Last word goes to {winner}
    Heartbreak at the finish for {loser}
    {won.kicker} kicks the winner as time runs down ? decider.kind=field_goal
    It comes down to {won.kicker}, and he delivers ? decider.kind=field_goal
    One last kick sinks {loser} ? decider.kind=field_goal
    {won.qb} saves his best for last ? decider.kind=touchdown_pass
    {winner} snatch<es> it from {loser} ? decider.behind_before
    {winner} turn<s> defeat into victory on the last drive ? decider.behind_before !decider.returned
    Late touchdown stuns {loser} ? decider.touchdown
  lead: |
    {winner} waited until the very end, beating {loser} {score} on {decider:noun} {decider.when}.
    Down by {decider.behind_before} and almost out of time, {winner} stole {score:a} win from {loser} on {decider:noun}.
    With overtime looming, {winner} broke the tie on {decider:noun} and beat {loser} {score}. ? !decider.behind_before
    {loser} led by {decider.behind_before} with one possession left in the game, and lost {score} to {winner} when {decider}.
    It came down to the last possession, and {winner} did not waste it: {decider} to beat {loser} {score}.
  words: |
    beat {loser} {score} on {decider:noun} {decider.when}
    needed {decider:noun} at the very end to get past {loser}, {score}

marathon:
  when: overtimes>=2
  headline: |
    {winner} win<s> a marathon
    It takes {overtimes} overtimes to separate them
    {winner} last<s> longest in {overtimes} overtimes
  lead: |
    It took {overtimes} overtimes, but {winner} finally put {loser} away, {score}, going ahead on {decider:noun}.
    {winner} and {loser} played {overtimes} overtimes before {decider:noun} settled it, {score}, for {winner}. ? decider.last_score
  words: |
    needed {overtimes} overtimes to beat {loser} {score}

last_play_return:
  when: "!overtimes decider.last_play decider.on_their_ball"
  headline: |
    {loser} give<s> it away at the very end
    {decider.scorer:s} last-minute return steals it
  lead: |
    {loser} led by {decider.behind_before} and had the ball late in the fourth quarter, until {decider} and {winner} walked off with {score:a} win.
    With the game tied and {loser} in possession, {decider}, and {winner} won {score}. ? !decider.behind_before
  words: |
    beat {loser} {score} on {decider:noun} at the very end

comeback:
  when: deficit>=10
  headline: |
    {winner} climb<s> out of {deficit:a}-point hole
    Down {deficit}, {winner} storm<s> back
    {loser} let<s> {deficit:a}-point lead slip away
    {deficit}-point lead is not enough for {loser}
    {winner} spot<s> {loser} {deficit}, then take<s> it all back ? loser.plural winner.plural
    {winner} come<s> all the way back
    No lead is safe from {winner} ? deficit>=14
    {winner} dig<s> out and win<s> going away ? margin>=11
    Slow start, strong finish for {winner} ? low_point.period<=2 half.gained>=7 three_quarters.gained>=3
    {loser} fold<s> after halftime ? half.behind>=10 half.allowed<=7
    {reply} straight points turn it around for {winner} ? reply>=17 reply_decided
    {won.qb} brings {winner} back from {deficit} down ? won.touchdown_passes>=2
    {winner} rise<s> from the dead ? deficit>=14 low_point.period>=3
  lead: |
    {winner} fell behind {low_point.standing} and came all the way back to beat {loser} {score}. ? +deficit
    {loser} led {low_point.standing} {low_point.when} and could not make it stand up, losing {score} to {winner}. ? +deficit
    Trailing by {deficit} {low_point.when}, {winner} rallied to beat {loser} {score}.
    {winner} spotted {loser} {deficit:a}-point lead, then ran off {reply} straight points on the way to {score:a} win. ? reply>=14 +low_point +run
    {deficit:a}-point lead was not enough for {loser}, who watched {winner} come back and win {score}. ? loser.plural +low_point
    {winner} looked beaten at {low_point.standing} {low_point.when}, and walked off with {score:a} win over {loser}. ? low_point.period>=3 deficit>=13 +deficit
    It was {low_point.standing} for {loser} {low_point.when}; by the end it was {score} for {winner}. ? +deficit
  always: |
    {winner} had trailed {low_point.standing} {low_point.when}. ? +deficit
    {loser} had been {deficit} points clear {low_point.when}.
  more: |
    {winner} ran off {reply} points in a row to turn it around. ? reply_decided reply>=14 +run !high_point @low_point
    {winner} won the second half {half.since}. ? half.gained>=10 !overtimes
    {loser} did not score after halftime. ? !half.allowed +half
  words: |
    came from {deficit} points down to beat {loser} {score}
    erased {deficit:a}-point deficit in {score:a} win over {loser}

returns:
  when: most_returns>=2
  headline: |
    {won.interception_returns} picks, {won.interception_returns} touchdowns ? won.interception_returns>=2 every_pick_scored
    {lost.qb} throws {won.interception_returns} touchdowns to the wrong team ? won.interception_returns>=2
    Many happy returns for {winner} ? won.returns>=2 margin<=20
    {winner} score<s> every which way in a rout ? won.returns>=2 won.offensive_touchdowns margin>=21
    {winner} run<s> back {won.returns} for scores ? won.returns>=2
    Who needs an offense? Not {winner} ? won.returns>=2 !won.offensive_touchdowns
    {won.returns} returns carry {winner} past {loser} ? won.returns>=2 returns_decided
    Runbacks light the way for {winner} ? won.returns>=2 returns_decided
    {loser} undone by the runbacks ? won.returns>=2 returns_decided
    {lost.returns} return touchdowns can’t save {loser} ? lost.returns>=2
    {winner} overcome<s> {lost.returns} runbacks ? lost.returns>=2
  lead: |
    {winner} beat {loser} {score} without an offensive touchdown, running back {won.returns} instead. ? won.returns>=2 !won.offensive_touchdowns
    {winner} ran back {won.interception_returns} of {lost.qb:s} passes for touchdowns and beat {loser} {score}. ? won.interception_returns>=2 +won.returns +lost.interceptions
    {winner} scored {won.returns:times} with the offense on the bench, and beat {loser} {score}. ? won.returns>=2 won.offensive_touchdowns margin<=20
    {winner} routed {loser} {score}, with {won.returns} return touchdowns among the scores. ? won.returns>=2 margin>=21 !returns_decided
    {won.returns} return touchdowns did the heavy lifting as {winner} beat {loser} {score}. ? won.returns>=2 returns_decided
    {loser} gave up {won.returns} touchdowns on returns, and paid for them with {score:a} loss to {winner}. ? won.returns>=2 returns_decided
    {winner} beat {loser} {score}, running back {won.returns} touchdowns along the way. ? won.returns>=2 !returns_decided margin<=20
    {loser} ran back {lost.returns} touchdowns and still lost, {score}, to {winner}. ? lost.returns>=2 won.returns<=1
    {winner} gave up {lost.returns} return touchdowns and beat {loser} anyway, {score}. ? lost.returns>=2 won.returns<=1
  detail: |
    {winner} struck on {won.return_list}.
    {winner} scored on {won.return_list}.
    {loser} scored on {lost.return_list}. ? won.returns<=1
  words: |
    ran back {won.returns} touchdowns to beat {loser} {score} ? won.returns>=2 returns_decided

overtime:
  when: overtimes
  headline: |
    {winner} outlast<s> {loser} in overtime
    Four quarters are not enough
    {winner} work<s> late
    Extra period belongs to {winner} ? overtimes=1
    {loser} fall<s> in overtime
    {won.kicker} settles it in overtime ? decider.kind=field_goal decider.last_score
    {won.qb} finds the end zone in overtime ? decider.kind=touchdown_pass
    {winner} force<s> overtime, then finish<es> the job ? equalizer.by_winner equalizer.period=4
  lead: |
    {winner} needed overtime to beat {loser} {score}, and got the winning points on {decider:noun}. ? overtimes=1 decider.last_score
    {winner} outlasted {loser} {score}, going ahead for good on {decider:noun} {decider.when}.
    Four quarters could not separate them, so {winner} took a fifth to beat {loser} {score} on {decider:noun}. ? overtimes=1 decider.last_score
  detail: |
    {equalizer.team} had forced overtime with {equalizer:noun} {equalizer.when}. ? equalizer.period=4
    {equalizer.team} had tied it at {equalizer.level} on {equalizer:noun} {equalizer.when}.
  more: |
    {loser} even led in overtime, {overtime_lead.standing}, on {overtime_lead:noun}, but the period had still to be played out.
  words: |
    outlasted {loser} {score} in overtime ? overtimes=1

shutout:
  when: lost.points=0
  headline: |
    {winner} pitch<es> a shutout
    Nothing at all for {loser}
    {winner} blank<s> {loser}
  lead: |
    {winner} did not allow a point, and beat {loser} {score}. ? +lost.touchdowns
    {loser} never got on the board in {score:a} loss to {winner}. ? +lost.touchdowns
  detail: |
    {loser} punted {lost.punts:times}. ? lost.punts>=6 +punts
  words: |
    shut out {loser} {score}

rally_falls_short:
  when: high_point
  headline: |
    {loser:s} rally falls short ? scare
    {winner} nearly give<s> it all back ? scare last_chance closest.behind<=4
    {winner} survive<s> a furious comeback ? last_chance margin<=8 closest.behind<=7
    {high_point.ahead}-point cushion is just enough for {winner} ? last_chance margin<=4
    {loser} run<s> out of comeback ? scare
    {loser} make<s> a game of it, but {winner} pull<s> clear ? scare margin>=11
    {winner} blow<s> a big lead and win<s> anyway ? closest.lead_after>=0
    Too little, too late for {loser} ? !scare closest.period=4 closest.behind
    {winner:s} big lead holds up ? closest.behind
    {loser} dig<s> too deep a hole ? closest.behind
  lead: |
    {winner} led {high_point.standing}, saw {loser} close to {closest.standing}, and won {score}. ? closest.behind scare
    {loser} came back from {high_point.standing} down to within {closest.behind:points}, but {winner} held on to win {score}. ? last_chance margin<=8
    {winner} nearly threw away {high_point.ahead:a}-point lead before beating {loser} {score}. ? last_chance closest.behind closest.behind<=4 +closest
    {winner} let every bit of {high_point.ahead:a}-point lead get away, and still beat {loser} {score}. ? closest.lead_after>=0
    {loser} cut {high_point.ahead:a}-point deficit to {closest.behind} {closest.when}, but got no nearer and lost {score} to {winner}. ? scare
    {winner} built {high_point.standing:a} lead, and {loser} ran out of time to erase it, losing {score}. ? !scare margin<=8
    {winner} went up {high_point.standing} on {loser}, and had enough in hand to win {score}. ? !scare margin<=8
    {loser} trimmed {high_point.ahead:a}-point deficit to {closest.behind} {closest.when}, but {winner} answered and won {score}. ? !scare margin>=9
  always: |
    {winner} had led {high_point.standing} before {loser} closed to within {closest.behind:points} {closest.when}.
    {loser}, once down {high_point.standing}, had come all the way back to lead {closest.standing}. ? closest.ahead
    {loser} had wiped out {high_point.ahead:a}-point deficit to tie it {closest.when}. ? closest.lead_after=0
  detail: |
    {winner} had led by {high_point.ahead} {high_point.when}.
  words: |
    held off {loser} {score} after leading by {high_point.ahead} ? scare margin<=8 closest.behind
    blew {high_point.ahead:a}-point lead and still beat {loser} {score} ? closest.lead_after>=0

seesaw:
  when: lead_changes>=4
  headline: |
    {winner} win<s> a seesaw battle
    Lead changes hands {lead_changes:times}; {winner} keep<s> it
    Back and forth, and back to {winner}
    {winner} land<s> the last punch ? decider.period>=4 decider.last_score
    {winner} and {loser} trade blows
    No lead lasts until {winner:s} last one
    {winner} win<s> a tug of war
  lead: |
    {winner} and {loser} passed the lead back and forth {lead_changes:times}, and {winner} had it at the end, {score}.
    {winner} came out on top of a game with {lead_changes} lead changes, beating {loser} {score}.
    The lead changed hands {lead_changes:times}, and {winner} held it last, beating {loser} {score}.
  detail: |
    The lead changed hands {lead_changes:times} in all.
    There were {lead_changes} lead changes along the way.
  words: |
    beat {loser} {score} in a game of {lead_changes} lead changes

rout:
  when: margin>=21
  headline: |
    {winner} flatten<s> {loser}
    No contest: {winner} by {margin} ? half.lead>=10 least_late_lead>=9 deficit<=9 !high_point
    {winner} run<s> {loser} off the field
    A long afternoon for {loser}
    {winner} hang<s> {won.points} on {loser} ? won.points>=35
    {winner} leave<s> no doubt ? half.lead>=10
    {loser} buried by halftime ? half.lead>=21 !high_point
    {winner} pour<s> it on after the break ? half.gained>=17
    {loser} never in it ? !deficit half.lead>=14 least_late_lead>=17 !high_point
    {won.qb} and {winner} make it look easy ? won.touchdown_passes>=2 !deficit least_late_lead>=9 !high_point
    {run} straight points swamp {loser} ? run>=21
    {winner} roll<s>, and keep<s> rolling ? half.lead>=10 half.gained>=10
  lead: |
    {winner} took {loser} apart, {score}.
    {winner} led {half.standing} at halftime and never let up in {score:a} rout of {loser}. ? half.lead>=10 half.gained>=7
    {winner} scored {run} points in a row and buried {loser} {score}. ? run>=21 +opening_run +reply
    It was as good as over by halftime, when {winner} led {half.standing} on the way to {score:a} thrashing of {loser}. ? half.lead>=21 !high_point
    {loser} had no answer for {winner}, and the {score} score shows it. ? half.lead>=10
    {winner} turned a close game into a rout, outscoring {loser} {half.since} after halftime to win {score}. ? half.lead<=7 half.behind<=7
    {winner} piled up {won.touchdowns} touchdowns in {score:a} demolition of {loser}. ? won.touchdowns>=5
  detail: |
    {winner} led {half.standing} at the half. ? half.lead>=10
    At one stretch {winner} scored {run} unanswered points. ? run>=21 +opening_run +reply
    The second half went to {winner}, {half.since}. ? half.gained>=14
  words: |
    routed {loser} {score}
    overwhelmed {loser} {score}

missed_kick:
  when: last_chance.kind=missed_field_goal needed<=3 margin<=3 last_chance.in_the_last_column
  headline: |
    {lost.kicker:s} miss lets {winner} off the hook
    {loser:s} hopes end with a missed kick
    No good: {winner} escape<s>
    {winner} hold<s> <its|their> breath, and the kick misses
  lead: |
    {winner} escaped with {score:a} win when {lost.kicker} missed a field goal for {loser} {last_chance.when}.
    {loser} lined up for a field goal to tie it {last_chance.when}, but {lost.kicker} missed and {winner} won {score}. ? needed=3 +needed
    {lost.kicker} had a kick to put {loser} ahead {last_chance.when} and missed it, and {winner} got away with {score:a} win. ? needed<=2 +needed
  words: |
    beat {loser} {score}, surviving a missed field goal {last_chance.when}

stopped_short:
  when: last_chance.goal_line last_chance.in_the_last_column
  headline: |
    {loser:s} last drive dies at the goal line
    Goal-line stand saves {winner}
    So close: {loser} stopped at the doorstep
  lead: |
    {loser} drove to the goal line {last_chance.when} and could not get in, and {winner} held on to win {score}.
    {winner} made a last stand at the goal line to beat {loser} {score}. ? +last_chance
  words: |
    stopped {loser} at the goal line to win {score}

missed_two:
  when: missed_two
  headline: |
    {loser} come<s> up two yards short
    Failed two-point try sinks {loser}
    {winner} stop<s> the two-point try that matters
  lead: |
    {winner} beat {loser} {score} by stopping a two-point try {missed_two.when}.
    {loser} got the touchdown {missed_two.when} but not the two-point conversion, and that left {winner} ahead for good, {score}.
  always: |
    {loser} scored {missed_two.when}, on {missed_two:noun}, but the try for two failed.
  words: |
    stopped a two-point try to beat {loser} {score}

gamble_pays:
  when: gamble
  headline: |
    {won.coach:s} gamble pays off
    Fortune favors {winner}
    {winner} roll<s> the dice and win<s>
    Onside kick turns it for {winner} ? gamble.after_onside
  lead: |
    {won.coach:titled} left the offense on the field on fourth down, and the drive ended in {gamble:noun} as {winner} beat {loser} {score}. ? gamble.went_for_it
    {winner} recovered an onside kick, turned it into {gamble:noun} and beat {loser} {score}. ? gamble.after_onside
  detail: |
    {won.coach:titled} went for it on fourth down {gamble.when}, and was rewarded with {gamble:noun}. ? gamble.went_for_it
    An onside kick got {winner} the ball back {gamble.when}, and {gamble}. ? gamble.after_onside
    {winner} drew level {gamble.when} with {gamble:noun} and a two-point conversion. ? gamble.made_two !gamble.lead_after

shootout:
  when: lost.points>=30
  headline: |
    {winner} win<s> a shootout
    {total} points, and {winner} <has|have> the most
    Defense optional as {winner} outscore<s> {loser}
    {lost.points} points are not enough for {loser}
    {winner} outgun<s> {loser}
    Scoreboard gets a workout in {winner:s} win
  lead: |
    {winner} and {loser} put up {total} points between them, and {winner} came out ahead, {score}.
    {loser} scored enough to win most games, but not this one: {winner} took a shootout, {score}.
    Neither defense will want to see the film of {winner:s} {score} win over {loser}. ? biggest_lead<=14
  detail: |
    The teams combined for {touchdowns} touchdowns. ? touchdowns>=7
  words: |
    outgunned {loser} {score}

defensive_duel:
  when: total<=23
  headline: |
    {winner} win<s> a rock fight
    Points are scarce, and {winner} find<s> enough
    {won.points} points will do for {winner}
    {winner} grind<s> one out
    A day for the punters goes to {winner} ? punts>=10
  lead: |
    Every point was hard labor as {winner} ground out {score:a} win over {loser}.
    {winner} beat {loser} {score} in a game with {punts} punts and little else. ? punts>=10
    There was not much scoring to go around, and {winner} got the larger share, beating {loser} {score}.
  detail: |
    The two teams punted {punts:times}. ? punts>=10
    Neither team reached the end zone. ? !touchdowns +lost.touchdowns +won.touchdowns
  words: |
    ground out {score:a} win over {loser}

late_winner:
  when: decider.period=4 led_before_the_last !scored_first_for_good
  headline: |
    Fourth quarter belongs to {winner} ? three_quarters.gained>=7
    {winner} find<s> a way in the fourth
    {winner} overtake<s> {loser} late ? decider.behind_before
    {loser} can’t close it out ? three_quarters.behind
    {won.kicker:s} fourth-quarter kick lifts {winner} ? decider.kind=field_goal
    {won.qb} delivers when it counts ? decider.kind=touchdown_pass
    {decider.scorer:s} runback turns it for {winner} ? decider.returned
    {winner} break<s> the tie in the fourth ? !decider.behind_before
    {loser} overtaken down the stretch ? decider.behind_before
    A fourth-quarter push carries {winner} ? three_quarters.gained>=7
    {winner} time<s> it right
    {winner} finish<es> stronger ? three_quarters.gained>=4
    {winner} run<s> in the winner ? decider.kind=touchdown_run
  lead: |
    {winner} went ahead for good on {decider:noun} {decider.when} and beat {loser} {score}.
    {winner} trailed {three_quarters.standing} after three quarters, then took the fourth and the game from {loser}, {score}. ? three_quarters.behind
    {decider} {decider.when}, and that was the difference as {winner} beat {loser} {score}. ? decider.last_score
    {loser} took a lead into the fourth quarter and could not keep it, falling {score} to {winner}. ? three_quarters.behind +three_quarters
    {winner} broke {decider.tie:a} tie {decider.when} with {decider:noun}, and went on to beat {loser} {score}.
  words: |
    beat {loser} {score} on {decider:noun} in the fourth quarter ? decider.last_score
    went ahead in the fourth quarter to beat {loser} {score}

giant_killer:
  when: record_gap>=4
  headline: |
    {won.record} {winner} shock<s> {lost.record} {loser}
    {winner} knock<s> out the top seed ? lost.seed=1
    {lost.record} counts for nothing as {loser} fall<s>
  lead: |
    {winner} went {won.record} in the regular season and {loser} {lost.record}, and none of it mattered: {winner} won {score}. ? +underdog +record_gap
    {loser:s} {lost.record} season came to a sudden end, {score}, at the hands of {won.record:a} {winner:bare} team. ? +underdog +record_gap
  detail: |
    {loser} had gone {lost.record} in the regular season, and {winner} only {won.record}. ? +underdog +record_gap
  words: |
    stunned {lost.record:a} {loser:bare} team {score}

upset:
  when: underdog
  headline: |
    {winner} upset<s> {loser}
    Nobody told {winner} who was favored
    Underdog {winner:short} bring<s> down {loser:short}
    So much for the form book
    {loser} tripped up by {winner}
  lead: |
    {winner} came in {won.rank:nth} on the ladder and knocked off {loser}, who stood {lost.rank:nth}, {score}. ? !playoff loser.plural
    {loser} <was|were> favored, but {winner} paid no attention and won {score}. ? +underdog
    Seeded {won.seed:nth}, {winner} upset the No. {lost.seed:figure} seed, {loser}, {score}. ? +underdog
  detail: |
    {loser} had come in as the No. {lost.seed:figure} seed, and the favorite. ? +underdog +lost.record
  words: |
    upset {loser} {score} ? playoff

takeaways:
  when: lost.giveaways>=3 turnover_margin>=2
  headline: |
    {loser} give<s> it away
    {lost.giveaways} turnovers doom {loser}
    {winner} take<s> what {loser} give<s>
    {lost.qb} picked off {lost.interceptions:times} ? lost.interceptions>=3
    {winner} feast<s> on turnovers
    Butterfingers cost {loser} ? lost.interceptions<=1
    {winner:s} defense keeps taking the ball
  lead: |
    {winner} took the ball away {lost.giveaways:times} and beat {loser} {score}.
    {loser} handed {winner} {lost.giveaways} turnovers, and with them {score:a} win.
    {lost.qb} threw {lost.interceptions} interceptions, and {loser} went down {score} to {winner}. ? lost.interceptions>=3 +lost.giveaways
    It is hard to win with {lost.giveaways} turnovers, as {loser} found in {score:a} loss to {winner}.
  detail: |
    {loser} turned the ball over {lost.giveaways:times}. ? +lost.interceptions
    {loser:s} {lost.giveaways} turnovers did not help. ? +lost.interceptions
    {lost.qb} threw {lost.interceptions} interceptions for {loser}. ? !every_pick_scored lost.interceptions>=3 +lost.giveaways lost.qb.name
    {winner} forced {lost.giveaways} turnovers. ? +lost.interceptions
  words: |
    forced {lost.giveaways} turnovers in {score:a} win over {loser}

passers_day:
  when: won.touchdown_passes>=3
  headline: |
    {won.qb} throws {won.touchdown_passes} touchdown passes
    {won.qb} picks {loser} apart ? won.interceptions<=1
    {winner} ride<s> {won.qb:s} arm
    {winner} win<s> it through the air
    {loser} can’t ground {won.qb}
  lead: |
    {won.qb} threw {won.touchdown_passes} touchdown passes to lead {winner} past {loser}, {score}.
    {winner} put the game in {won.qb:s} hands, and he answered with {won.touchdown_passes} touchdown passes in {score:a} win over {loser}. ? won.qb.name
    {loser} never solved {won.qb}, whose {won.touchdown_passes} touchdown passes carried {winner} to {score:a} win. ? won.interceptions<=1
  detail: |
    {won.qb} finished with {won.touchdown_passes} touchdown passes.
    {won.touchdown_passes} of {winner:s} touchdowns came on passes from {won.qb}. ? won.qb.name won.touchdowns>=4
    {won.qb} threw for {won.touchdown_passes} scores.
  words: |
    beat {loser} {score} behind {won.touchdown_passes} touchdown passes from {won.qb}

kickers_day:
  when: won.field_goals>=4
  headline: |
    {won.kicker} kicks {winner} past {loser}
    {winner} win<s> it three points at a time ? won.touchdowns<=2
    {won.field_goals} field goals carry {winner} ? won.touchdowns<=2
    A busy day for {won.kicker}
    {winner} get<s> <its|their> kicks
    No touchdowns, no problem for {winner} ? !won.touchdowns
  lead: |
    {won.kicker} kicked {won.field_goals} field goals, and {winner} beat {loser} {score}.
    {winner} never reached the end zone, but {won.field_goals} field goals from {won.kicker} beat {loser} {score}. ? !won.touchdowns
    {winner} kept sending out {won.kicker:titled}, and his {won.field_goals} field goals added up to {score:a} win over {loser}. ? won.kicker.name won.touchdowns<=1
    {winner} leaned on {won.kicker:s} leg, {won.field_goals} field goals’ worth, to beat {loser} {score}. ? won.touchdowns<=2
  always: |
    {won.kicker} kicked no fewer than {won.field_goals} field goals. ? won.field_goals>=6
  detail: |
    {won.kicker} made {won.field_goals} field goals for {winner}. ? won.kicker.name
    {winner} got {won.field_goals} field goals from {won.kicker}. ? won.kicker.name
    {won.kicker} was good on all {won.field_goals} of his field goal tries. ? !won.missed_kicks
  words: |
    beat {loser} {score} with the help of {won.field_goals} field goals from {won.kicker}

backup_quarterback:
  when: won.backup
  headline: |
    Understudy {won.qb} gets the win
    {winner} win<s> with a backup at the controls
    Next man up delivers for {winner}
  lead: |
    {won.qb}, who began the season on the bench, steered {winner} to {score:a} win over {loser}. ? +won.backup won.qb.name
    With a backup at quarterback, {winner} beat {loser} {score}. ? +won.backup
  detail: |
    {winner} did it with {won.qb}, a backup on opening day, at quarterback. ? +won.backup won.qb.name

held_on:
  when: last_chance margin<=8 !consolation
  headline: |
    {winner} hold<s> off {loser}
    {winner} hang<s> on
    {winner:s} defense gets the stop it needs ? last_chance.stopped
    {loser} <has|have> the ball and a chance, but no more ? !last_chance.score
    {winner} make<s> the lead stand up
    {winner} shut<s> the door on {loser} ? !last_chance.score
    Late interception seals it for {winner} ? last_chance.kind=interception last_chance.in_the_last_column
    Late fumble finishes {loser} ? last_chance.kind=fumble last_chance.in_the_last_column
    Clock runs out on {loser} ? last_chance.kind=no_score
    {loser} stopped on fourth down ? last_chance.kind=downs
    {winner} squeak<s> past {loser} ? margin<=3
    {winner} by a whisker ? margin<=2
  lead: |
    {winner} held off {loser} {score}, and could not breathe easy until {last_chance} {last_chance.when}. ? last_chance.in_the_last_column !last_chance.score !last_chance.pointless
    {winner} took the lead {decider.when} on {decider:noun}, and made it last for {score:a} win over {loser}. ? !scored_first_for_good
    {loser} had the ball and a chance in the fourth quarter, but {winner} hung on to win {score}. ? last_chance.period=4 +last_chance !last_chance.score !last_chance.in_the_last_column
    {winner} never trailed and never quite got away, beating {loser} {score}. ? !deficit +deficit biggest_lead<=10
    {winner} had to sweat for {score:a} win over {loser}.
    {winner} edged {loser} {score} in a game that was open to the end. ? margin<=4 last_chance.in_the_last_column
  words: |
    held off {loser} {score}
    hung on to beat {loser} {score}

second_half:
  when: half.behind deficit<=9
  headline: |
    {winner} turn<s> it around after halftime
    Second half swings it for {winner}
    {loser:s} halftime lead doesn’t last
    Whatever {won.coach} said at halftime, it worked ? half.gained>=10
    {winner} wake<s> up after the break ? half.gained>=10
  lead: |
    Behind {half.standing} at halftime, {winner} took over after the break and beat {loser} {score}. ? half.gained>=10
    {loser} led {half.standing} at the half, but the rest of the day went to {winner}, and so did the game, {score}.
    {winner} outscored {loser} {half.since} in the second half to win {score}. ? !overtimes
  detail: |
    {loser} had led {half.standing} at halftime. ? +deficit
    {winner} had gone in at the half {half.behind:points} down. ? +deficit
  words: |
    overturned a halftime deficit to beat {loser} {score} ? half.behind>=4

fast_start:
  when: opening_run>=14 half.lead>=10 !deficit scored_first_for_good first_score.period=1
  headline: |
    {winner} strike<s> early and stay<s> ahead
    Fast start carries {winner}
    {winner} score<s> the first {opening_run}
    {loser} left at the gate
    First half does it for {winner} ? half.gained<=3
  lead: |
    {winner} scored the first {opening_run} points and beat {loser} {score}. ? +run
    {loser} <was|were> {opening_run} points down before scoring any, and never caught {winner}, who won {score}. ? winner.plural lost.points +run
    {winner} did the damage early, leading {half.standing} at halftime on the way to {score:a} win over {loser}. ? half.gained<=3
  detail: |
    {winner} had scored the first {opening_run} points. ? lost.points +run !high_point @first_score
    It was {opening_run}–0 before {loser} got on the board. ? lost.points +run !high_point @first_score
  words: |
    scored the first {opening_run} points in {score:a} win over {loser}

pulled_away:
  when: three_quarters.lead<=8 three_quarters.gained>=7 margin>=11 !overtimes
  headline: |
    {winner} pull<s> away late
    {loser} fade<s> in the fourth
    Close for three quarters, then all {winner} ? three_quarters.behind<=8 !three_quarters.allowed
    {winner} break<s> it open in the fourth
  lead: |
    {winner} led only {three_quarters.standing} after three quarters, then pulled away to beat {loser} {score}. ? three_quarters.lead>=1
    {loser} stayed with {winner} for three quarters, lost the fourth {three_quarters.since} and the game {score}. ? three_quarters.lead<=4
    {winner} broke open a close game in the fourth quarter and beat {loser} {score}. ? +three_quarters three_quarters.behind<=8
  detail: |
    {winner} won the fourth quarter {three_quarters.since}.
  words: |
    pulled away from {loser} to win {score}

ground_game:
  when: won.touchdown_runs>=3
  headline: |
    {winner} run<s> over {loser}
    {winner} do<es> it on the ground
  lead: |
    {winner} ran for {won.touchdown_runs} touchdowns and beat {loser} {score}.
    {loser} could not keep {winner:s} runners out of the end zone, giving up {won.touchdown_runs} rushing touchdowns in {score:a} loss.
  detail: |
    {winner} scored {won.touchdown_runs:times} on the ground.
  words: |
    ran for {won.touchdown_runs} touchdowns in {score:a} win over {loser}

no_touchdown:
  when: lost.touchdowns=0 lost.points
  headline: |
    {winner} keep<s> {loser} out of the end zone
    No way into the end zone for {loser}
    {winner:s} defense bends but never breaks ? lost.field_goals>=2
  lead: |
    {winner} kept {loser} out of the end zone all day and won {score}. ? +lost.touchdowns
    {loser} had to settle for field goals all day, and lost {score} to {winner}. ? +lost.touchdowns lost.field_goals>=2
  detail: |
    {loser} never reached the end zone. ? +lost.touchdowns touchdowns
    {winner:s} defense did not give up a touchdown. ? +lost.touchdowns touchdowns
    All of {loser:s} points came off the foot of {lost.kicker}. ? +lost.touchdowns lost.only_kicks lost.kicker.name
  words: |
    kept {loser} out of the end zone and won {score}

sloppy_win:
  when: won.giveaways>=3 turnover_margin<=-1
  headline: |
    {winner} win<s> ugly
    {winner} survive<s> {won.giveaways} turnovers
  lead: |
    {winner} turned the ball over {won.giveaways:times} and got away with it, beating {loser} {score}.
    {loser} <was|were> handed {won.giveaways} turnovers and still lost to {winner}, {score}.
  detail: |
    {winner} won in spite of {won.giveaways} turnovers.
    {loser} took the ball away {won.giveaways:times}, to no avail.

big_plays:
  when: won.long_touchdowns>=3
  headline: |
    {winner} strike<s> from long range
    Big plays burn {loser}
  lead: |
    {winner} struck {won.long_touchdowns:times} from long range and beat {loser} {score}.
    {won.long_touchdowns} long touchdowns carried {winner} past {loser}, {score}.
  detail: |
    {winner} scored {won.long_touchdowns} touchdowns from long range. ? !won.touchdown_passes>=3 !won.touchdown_runs>=3
    {loser} <was|were> burned for {won.long_touchdowns} long touchdowns. ? !won.touchdown_passes>=3 !won.touchdown_runs>=3

goal_line_stand:
  when: stand margin<=8
  headline: |
    Goal-line stand holds up for {winner}
    {loser} stopped at the doorstep
  lead: |
    {winner} stopped {loser} at the goal line {stand.when}, and it loomed large in {score:a} win.
  detail: |
    {winner} made a goal-line stand {stand.when}.
    {loser} came away with nothing from a trip to the goal line {stand.when}.

safeties:
  when: safeties>=2
  always: |
    {winner} scored {won.safeties} safeties along the way. ? won.safeties>=2
    {loser} scored {lost.safeties} safeties, and still lost. ? lost.safeties>=2
    Each team scored a safety. ? won.safeties=1 lost.safeties=1

missed_kicks:
  when: lost.missed_kicks>=2 margin<=6
  headline: |
    Missed kicks haunt {loser}
  detail: |
    {loser} will think about {lost.missed_kicks} field goal tries that came to nothing.
    {lost.missed_kicks} failed field goal tries came back to haunt {loser}.
    {loser} left points on the field with {lost.missed_kicks} failed kicks.

runback:
  when: big_return
  headline: |
    {big_return.scorer:s} runback helps {winner} past {loser} ? margin<=14
  detail: |
    {big_return} {big_return.when}, for {winner:s} only touchdown. ? !won.offensive_touchdowns
    {big_return} {big_return.when}. ? won.offensive_touchdowns
    One of {winner:s} touchdowns was {big_return:noun} {big_return.when}. ? won.offensive_touchdowns
    {big_return.when}, {big_return}. ? won.offensive_touchdowns

rematch:
  when: last_meeting
  headline: |
    {winner} get<s> even with {loser} ? revenge meeting=2
    {winner} <has|have> {loser:s} number ? swept
    Rematch goes to {winner}
  lead: |
    {winner} paid {loser} back for a defeat in {last_meeting}, winning the rematch {score}. ? revenge +meeting
    {winner} had beaten {loser} in {last_meeting}, and did it again, {score}. ? !revenge +meeting
  detail: |
    It was payback for {winner:s} loss in {last_meeting}. ? revenge +meeting
    {loser} had won when they last met, in {last_meeting}. ? revenge +meeting
    {winner} had also beaten {loser} in {last_meeting}. ? +meeting !revenge meeting=2
    It was {winner:s} {meeting:nth} win over {loser} this season. ? swept meeting>=3

playoff_race:
  when: changes_the_field
  headline: |
    {winner} move<s> into playoff position ? won.is_in !won.was_in !last_round
    {winner} win<s> <its|their> way in ? won.is_in !won.was_in last_round
    {loser} slip<s> out of the playoff places ? lost.was_in !lost.is_in !last_round
    Loss costs {loser} a playoff berth ? lost.was_in !lost.is_in last_round

hot_seat:
  when: lost.hot_seat
  headline: |
    No relief for {lost.coach} as {loser} fall<s>
  detail: |
    It will not quiet the talk about {lost.coach:titled}, who began the year on the hot seat.
    The loss does nothing for {lost.coach:titled}, whose job has been in question since the summer.

new_coach:
  when: won.new_coach
  headline: |
    {winner} respond<s> to the new boss
  detail: |
    The win went to {won.coach:titled}, who took over during the season. ? won.coach.name

top_two:
  when: won.rank<=2 lost.rank<=2 !playoff
  headline: |
    {winner} win<s> the summit meeting
    First against second goes to {winner}
  lead: |
    The top two teams on the ladder met, and {winner} had the better of {loser}, {score}. ? +won.rank
  always: |
    The two had come in first and second on the ladder. ? +won.rank

in_control:
  when: least_late_lead>=9
  headline: |
    {winner} keep<s> {loser} at arm’s length
    {winner} take<s> care of business
    No late drama for {winner}
    {winner} cruise<s> past {loser} ? margin>=14 deficit<=9 !high_point
    {winner} handle<s> {loser}
  lead: |
    {winner} led by at least {least_late_lead} throughout the fourth quarter and beat {loser} {score}. ? +three_quarters
    {winner} had it well in hand after three quarters, at {three_quarters.standing}, and finished off {loser} {score}.
    {winner} beat {loser} {score}, with no anxious moments in the fourth quarter. ? least_late_lead>=11
  words: |
    beat {loser} {score} with room to spare
  detail: |
    It was already {half.standing} at halftime. ? half.lead>=14

never_trailed:
  when: deficit=0
  headline: |
    {winner} lead<s> from the first score to the last ? scored_first_for_good
    {loser} never get<s> in front
    Wire to wire for {winner} ? least_late_lead>=7 scored_first_for_good decider.period=1
  lead: |
    {winner} never trailed in {score:a} win over {loser}. ? +deficit
    {loser} never held the lead, and went down {score} to {winner}. ? +deficit
    {winner} went in front on {decider:noun} {decider.when} and stayed there, beating {loser} {score}. ? +deficit
  words: |
    beat {loser} {score}
    never trailed in beating {loser} {score}

from_behind:
  when: deficit
  headline: |
    {winner} shrug<s> off an early deficit ? low_point.period<=2 decider.period<=2
    {loser} lead<s>, but not for long enough
  lead: |
    {winner} took the lead for good on {decider:noun} {decider.when} and beat {loser} {score}.
    {loser} led {low_point.standing} {low_point.when}, but {winner} won it {score}. ? +deficit deficit>=6
  words: |
    beat {loser} {score}
    got past {loser} {score}

# A game of which only the score was given. These and a few above need nothing more.
close_score:
  when: typed margin<=3
  headline: |
    {winner} edge<s> {loser}
    {winner} by {margin} over {loser}
    {loser} fall<s> {margin:points} short
  lead: |
    {winner} edged {loser} {score}.
    Only {margin:points} separated the teams, as {winner} beat {loser} {score}.
    {winner} got past {loser}, {score}.
    {loser} came up just short against {winner}, {score}.
    It was close, but {winner} beat {loser} {score}.
    {winner} had little to spare in {score:a} win over {loser}.
  words: |
    edged {loser} {score}

lower_seed:
  when: typed seed_gap>=1 road
  headline: |
    {winner} win<s> on the road
    No. {won.seed:figure} seed {winner:short} knock<s> out {loser:short}
    Home field is no help to {loser}
    {winner} end<s> {loser:s} season
  lead: |
    {winner} went on the road and beat {loser} {score}.
    Seeded {won.seed:nth}, {winner} knocked out the No. {lost.seed:figure} seed, {loser}, {score}.
    {loser} had the better seed and the home field, and lost {score} to {winner}.
  words: |
    beat {loser} {score} on the road

final_score:
  when: typed
  headline: |
    {winner} defend<s> home field against {loser} ? home playoff
    {winner} beat<s> {loser} at home ? home
    {winner} hold<s> {loser} to {lost.points} ? lost.points<=10
    {winner} put<s> {won.points} on {loser} ? won.points>=30
  lead: |
    {winner} beat {loser} {score}. ? !home
    {winner} beat {loser} {score} at home. ? home
    {loser} came to visit and lost to {winner}, {score}. ? home
    {winner} kept {loser} in check, and won {score}. ? lost.points<=10 margin>=7
  always: |
    It took overtime to settle it. ? typed_overtimes=1
    The game went to overtime. ? typed_overtimes=1
    It took {typed_overtimes} overtimes to settle it. ? typed_overtimes>=2
  detail: |
    {winner} had finished the regular season {won.rank:nth} on the ladder, and {loser} {lost.rank:nth}. ? playoff rank_gap>=1
    On the closing ladder {winner} stood {won.rank:nth} and {loser} {lost.rank:nth}. ? playoff rank_gap>=1
    {winner} had come in ranked {won.rank:nth}, and {loser} {lost.rank:nth}. ? !playoff
  words: |
    beat {loser} {score}
    defeated {loser} {score}

title_game:  # these come before the headlines of a game's angles
  headline: |
    {winner} rall<ies|y> from {deficit} down for the title ? final deficit>=10
    {winner} win<s> the title in overtime ? final overtimes
    {winner} take<s> the title at the last ? final !overtimes !led_before_the_last
    {winner} run<s> away with the title ? final margin>=21
    {winner} beat<s> {loser} for the title ? final typed margin<=20
    {winner} hold<s> on for the title ? final last_chance margin<=8 deficit<=9 !overtimes led_before_the_last !consolation
    One last stop, and {winner} <is|are> champion<|s> ? final last_chance.stopped last_chance.in_the_last_column !overtimes
    {won.qb} throws {winner} to the title ? final won.touchdown_passes>=3
    {won.kicker} kicks {winner} to the title ? final won.field_goals>=4 won.touchdowns<=1
    {won.returns} runbacks win a championship ? final won.returns>=2 returns_decided
    {winner:s} defense slams the door for the title ? final !lost.touchdowns
    {winner} pull<s> away to the title ? final last_chance margin>=9 margin<=20 deficit<=9 !overtimes lost.touchdowns
    No. {won.seed:figure} seed {winner:short} crash<es> the final ? to_the_final won.seed>=5
    {winner} storm<s> into the final ? to_the_final margin>=21 !deficit won.points<=41
    {winner} hang<s> {won.points} on {loser} to reach the final ? to_the_final won.points>=42 margin>=21
    {winner} close<s> out the championship ? final least_late_lead>=9 margin<=20 deficit<=9 won.returns<=1
    {winner} get<s> past {loser} for the title ? final least_late_lead<=8 margin<=20 deficit<=9 !overtimes led_before_the_last

# A game that one roll settled has no angles. Its story is quoted, unless diary.yaml retells it.
quick:
  words: |
    beat {loser} [at home|as the hosts] (“{chart_story}”) ? home_won
    beat {loser} [on the road|as the visitors] (“{chart_story}”) ? !home_won
  news: |
    {winner} {deed}.

# The rest is for any game. These headlines come last, and are enough for the longest season.
any:
  headline: |
    {winner} [beat<s>|top<s>|down<s>|defeat<s>|turn<s> back|get<s> past|get<s> the better of|see<s> off] {loser}[| by {margin}]
    [{loser} fall<s> to|{loser} bow<s> to|{loser} go<es> down to|{loser} lose<s> to|{loser} yield<s> to] {winner}[| by {margin}]
    [A win|Victory|A good day|A job done|The spoils] for {winner}[| against {loser}]
    [A loss|Defeat|A bad day|No joy|Nothing to show] for {loser}[| against {winner}]
    [The day|The game|The afternoon|This one|The verdict|The decision] [goes to|belongs to] {winner}[|, not {loser}]
    {winner} [prevail<s>|come<s> out ahead|come<s> out on top|get<s> it done|do<es> enough|take<s> it|carr<ies|y> the day][| against {loser}| by {margin}]
  opening: |
    {winner} opened the scoring {decider.when} with {decider:noun}. ? scored_first_for_good
    {decider:noun} {decider.when} gave {winner} a lead that they never gave up. ? scored_first_for_good
    The first points came {decider.when}, on {decider:noun}, and {winner} led from then on. ? scored_first_for_good
    {winner} got going with {decider:noun} {decider.when}. ? scored_first_for_good
  decided: |
    {winner} went ahead for good {decider.when}, when {decider}.
    {decider:noun} {decider.when} put {winner} in front to stay.
    {winner} took the lead for the last time, {decider.standing}, on {decider:noun} {decider.when}. ? lead_changes>=2
    The go-ahead points came {decider.when}, on {decider:noun}.
    {decider} {decider.when} to make it {decider.standing}, and {winner} stayed ahead from there. ? !decider.last_play
    {winner} broke {decider.tie:a} tie with {decider:noun} {decider.when}.
    It turned {winner:s} way for good {decider.when}, with {decider:noun}. ? decider.period>=3
    {winner} moved in front {decider.when} on {decider:noun}, and never trailed again. ? decider.period<=3
    {decider:noun} {decider.when} gave {winner} a lead that held up. ? decider.period<=3
  decided_and_held: |
    {decider:noun} {decider.when} put {winner} ahead for good, and {loser:s} last chance ended when {last_chance}. ? last_chance.in_the_last_column !consolation @decider !last_chance.score !last_chance.pointless decider.period>=3
    {winner} went in front to stay on {decider:noun} {decider.when}; {loser} had the ball down {needed} {last_chance.when}, but {last_chance}. ? @decider !consolation !last_chance.score !last_chance.pointless decider.period>=3
    After {decider} {decider.when} to give {winner} the lead, {loser} still had a shot, until {last_chance}. ? @decider !consolation !last_chance.score !last_chance.pointless decider.period>=4
  held: |
    {loser} had the ball {last_chance.when}, down by {needed}, but {last_chance}. ? !last_chance.score !last_chance.pointless
    {loser:s} last chance ended {last_chance.when}, when {last_chance}. ? last_chance.in_the_last_column !last_chance.score !last_chance.pointless
    Trailing by {needed}, {loser} got the ball {last_chance.when}, and {last_chance}. ? !last_chance.score !last_chance.pointless
    {loser} <was|were> still within one score {last_chance.when}, when {last_chance}. ? !last_chance.score !last_chance.pointless
    {loser} <was|were> within {needed} and had the ball {last_chance.when} when {last_chance} to put it away. ? last_chance.on_their_ball last_chance.ahead>=9
    {loser} had the ball {last_chance.when}, down by {needed}, when {last_chance}. ? last_chance.on_their_ball
    Down by {needed} {last_chance.when}, {loser} could manage only {last_chance:noun}. ? last_chance.kind=field_goal
    {loser} crept to within {last_chance.behind} on {last_chance:noun} {last_chance.when}, but that was all. ? !last_chance.by_winner last_chance.score
  put_away: |
    {clincher:noun} {clincher.when} made it {clincher.standing}, and {loser} never got within one score again.
    {winner} put it out of reach {clincher.when}, when {clincher}. ? clincher.period>=4
    {winner} pushed the lead to {clincher.ahead} on {clincher:noun} {clincher.when}.
    {clincher} {clincher.when} to give {winner} some breathing room.
    The gap grew to {clincher.ahead} {clincher.when}, on {clincher:noun}, and {loser} never closed it.
  consolation: |
    {loser} closed the gap on {consolation:noun} {consolation.when}, but never got the ball back.
    {consolation:noun} {consolation.when} brought {loser} within {consolation.behind}, too late.
    {loser} scored once more {consolation.when}, and did not get another possession.
  meaning: |
    The win put {winner} on top of the ladder[| and dropped {loser} to {lost.new_rank:nth}]. ? won.new_rank=1 won.rank>=2 lost.moved !last_round
    {winner} took over first place. ? won.new_rank=1 won.rank>=2 !last_round
    {winner} stayed on top of the ladder, while {loser} slid to {lost.new_rank:nth}. ? won.new_rank=1 won.rank=1 lost.moved !last_round
    {winner} climbed to {won.new_rank:nth} on the ladder, and {loser} fell to {lost.new_rank:nth}. ? won.moved lost.moved !last_round
    The result lifted {winner} {won.moved:places}, to {won.new_rank:nth}. ? won.moved won.new_rank>=2 !last_round
    The loss cost {loser} {lost.moved:places} on the ladder and left {winner} {won.new_rank:nth}. ? lost.moved !last_round
    The result left {winner} {won.new_rank:nth} on the ladder and {loser} {lost.new_rank:nth}. ? !last_round
    {winner} closed the regular season {won.new_rank:nth} on the ladder, and {loser} {lost.new_rank:nth}. ? last_round
    {winner} <goes|go> into the playoffs on a win, and {loser} on a loss. ? last_round won.is_in lost.is_in
    {winner} move<s> on to {next_stage}. ? !to_the_final
    {winner} <is|are> through to {next_stage}, and {loser} <is|are> done.
    The win sends {winner} to {next_stage}.
    Next for {winner} is {next_stage}; for {loser}, the off-season.
    {loser:s} season is over, and {winner} head<s> for {next_stage}.
    {loser} bow<s> out after {lost.record:a} season. ? +record_gap
    {winner}, {won.record} in the regular season, <is|are> in {next_stage}. ? record_gap>=2 +record_gap
    {winner} <is|are> two wins from the title. ? wins_to_go=2
    {loser} go<es> home, and {winner} get<s> a place in {next_stage}.
    {winner} will play for the title. ? to_the_final
    {loser} fell one win short of {next_stage}. ? to_the_final
    The No. {lost.seed:figure} seed is out, and {winner} advance<s> to {next_stage}. ? seed_gap>=1 lost.seed<=3
    {winner}, seeded {won.seed:nth}, play<s> on in {next_stage}. ? won.seed>=4
    It ends the year for {loser}, and earns {winner} a date in {next_stage}.
  top_billing: |
    {winner} took the {won.division} from {loser} in the last round, and the playoff place with it. ? last_round rivals lost.led_division lost.dropped_out
    The win gave {winner} the top seed. ? last_round won.new_seed=1 !won.old_seed=1
    The loss cost {loser} the top seed. ? last_round lost.old_seed=1 !lost.new_seed=1 !won.new_seed=1
    {winner} took over the top seed with the win. ? !last_round won.new_seed=1 !won.old_seed=1 lost.old_seed=1
    {loser}, the top seed, <is|are> out, and {winner} <is|are> in {next_stage}. ? lost.seed=1
  stakes: |
    The win moved {winner} into a playoff place, and the loss knocked {loser} out of one. ? won.is_in !won.was_in lost.was_in !lost.is_in
    It lifted {winner} to {won.new_rank:nth} on the ladder, and into a playoff place. ? won.is_in !won.was_in !lost.dropped_out !last_round won.moved
    It was the last round, and the win put {winner} in the playoffs. ? won.is_in !won.was_in !lost.dropped_out last_round
    The loss dropped {loser} to {lost.new_rank:nth}, and out of the playoff places. ? lost.dropped_out lost.moved !last_round
    The loss, in the last round, cost {loser} a place in the playoffs. ? lost.dropped_out last_round
  title: |
    The win makes {winner} the league’s champion<|s>.
    The championship belongs to {winner}.
    The trophy is {winner:s}. ? winner.plural
  # The final is told score by score. Each of these is about one play, in `plays.yaml`'s facts.
  halftime: |
    {winner} led {half.standing} at halftime. ? half.lead>=1
    {loser} led {half.standing} at halftime. ? half.behind
    It was {half.standing} at halftime. ? !half.lead
  score: |
    {team} struck first with {it:noun} {when}. ? first_score
    {it} {when} to open the scoring for {team}. ? first_score !kind=fake_punt !kind=fake_field_goal
    {team} tied it at {level} on {it:noun} {when}.
    {it} {when}, and it was level at {level}.
    {team} went ahead {standing} {when}, when {it}. ? !first_score lead_before<=0 ahead
    {it:noun} {when} gave {team} {standing:a} lead. ? !first_score lead_before<=0 ahead
    {team} took the lead {when} on {it:noun}. ? !first_score lead_before<=0 ahead
    {team} made it {standing} on {it:noun} {when}. ? lead_before>=1
    {it} {when}, and {team:s} lead was {ahead}. ? lead_before>=1
    {team} added {it:noun} {when}. ? lead_before>=1
    {team} cut it to {standing} with {it:noun} {when}. ? behind
    {it} {when} to cut the gap to {behind}. ? behind behind<=16
    {team} got on the board {when}, with {it:noun}. ? behind own_first
  run: |
    {team} added {count} field goals, the last from {yards:yards} {when}. ? all_kicks
    {kicker} padded the lead with {count} field goals, the last {yards:a_figure}-yarder. ? all_kicks
    {team} kept coming, with {points} more points, the last of them on {it:noun} {when}. ? !all_kicks
    {team} scored the next {points} points, and led by {ahead} after {it:noun} {when}. ? !all_kicks
    {team} added {count} field goals. ? all_kicks !yards
