# What can happen on a possession. The facts are in narration/story/plays.py; `team` is the one
# that scored, or that failed to. Yards, and who ran or caught, are known only with a game's notes.
#
#   words  a clause in the past tense
#   noun   a score, as the object of "on" or "with"
#   play   its line in the play-by-play, if that is other than the clause

touchdown_pass:
  words: |
    {scorer} scored from {yards:yards} out on {twist}
    {qb} threw a touchdown pass on {twist} ? !passer
    {passer} [hit|found] {scorer} for {yards:a_figure}-yard touchdown ? !twist
    {scorer} caught {yards:a_figure}-yard touchdown pass from {passer} ? !twist
    {qb} threw a long touchdown pass ? long !passer !twist
    {qb} connected on a long scoring pass ? long !passer !twist
    {qb} threw a short touchdown pass ? short !passer !twist
    {qb} threw for a touchdown ? !long !passer !twist
  noun: |
    {twist} that went for a touchdown
    {yards:a_figure}-yard pass from {passer} to {scorer} ? !twist
    {scorer:s} {yards:figure}-yard touchdown catch ? passer !twist
    a long touchdown pass from {qb} ? long !passer qb.name !twist
    {qb:s} long scoring pass ? long !passer qb.name !twist
    a short touchdown pass from {qb} ? short !passer qb.name !twist
    {qb:s} short scoring toss ? short !passer qb.name !twist
    a touchdown pass by {qb} ? !long !short !passer qb.name !twist
    a long touchdown pass ? long !passer !qb.name !twist
    a touchdown pass ? !long !passer !qb.name !twist

trick_pass:
  words: |
    {passer} threw {yards:a_figure}-yard touchdown pass to {scorer} on a trick play
    {team:they} scored on a trick pass ? !passer
  noun: |
    {yards:a_figure}-yard trick pass from {passer} to {scorer}
    a trick-play touchdown pass ? !passer

touchdown_run:
  words: |
    {scorer} [ran|went] {yards:yards} for a touchdown ? yards>=3
    {scorer} [scored|went in] from the {yards:figure} ? yards<=2
    {scorer} ran it in ? !yards
    a plunge from the {yards:figure} found the end zone ? !scorer yards<=2
    a run went {yards:yards} for a touchdown ? !scorer yards>=3
    the ground game struck for a long touchdown ? !scorer !yards long
    the ground game produced a touchdown ? !scorer !yards !long
  noun: |
    {scorer:s} {yards:figure}-yard touchdown run
    {yards:a_figure}-yard run by {scorer}
    a touchdown run by {scorer} ? !yards
    {yards:a_figure}-yard touchdown run ? !scorer
    a plunge from the {yards:figure} ? !scorer yards<=2
    a long touchdown run ? !scorer !yards long
    a breakaway touchdown run ? !scorer !yards long
    a short touchdown run ? !scorer !yards short
    a touchdown run ? !scorer !yards !long !short

touchdown:
  words: |
    {team:they} scored a touchdown
  noun: |
    a long touchdown ? long
    a touchdown ? !long

fake_punt:
  words: |
    {scorer} ran {yards:yards} for a touchdown on a fake punt
    {team:they} scored on a fake punt ? !scorer
  noun: |
    a fake punt that went for a touchdown

fake_field_goal:
  words: |
    {scorer} ran {yards:yards} for a touchdown on a fake field goal
    {team:they} scored on a fake field goal ? !scorer
  noun: |
    a fake field goal that went for a touchdown

field_goal:
  words: |
    {kicker} [kicked|made|hit] {yards:a_figure}-yard field goal
    {kicker} [kicked|hit] a long field goal ? long !yards
    {kicker} [kicked|knocked through] a short field goal ? short !yards
    {kicker} [kicked|made] a field goal ? !long !short !yards
  noun: |
    {kicker:s} {yards:figure}-yard field goal ? kicker.name
    {yards:a_figure}-yard field goal by {kicker} ? kicker.name
    {yards:a_figure}-yard field goal ? !kicker.name
    a long field goal by {kicker} ? long !yards kicker.name
    a short field goal by {kicker} ? short !yards kicker.name
    {kicker:s} chip-shot field goal ? short !yards kicker.name
    a field goal by {kicker} ? !long !short !yards kicker.name
    {kicker:s} field goal ? !long !short !yards kicker.name
    a field goal ? !yards !kicker.name

safety:
  words: |
    {team:s} defense scored a safety
  noun: |
    a safety

interception_return:
  plural: interception returns
  words: |
    {scorer} picked off {other_qb} and ran it back {yards:yards} for a touchdown
    {scorer} [picked off|intercepted] {other_qb} and [ran it back for a touchdown|took it all the way] ? !yards
  noun: |
    {scorer:s} {yards:figure}-yard interception return ? scorer.name
    {scorer:s} interception return ? !yards scorer.name
    a pick-six by {scorer} ? !yards scorer.name
    an interception return ? !scorer.name

fumble_return:
  plural: fumble returns
  words: |
    {scorer} scooped up a fumble by {carrier} and ran {yards:yards} for a touchdown
    {scorer} ran a fumble back for a touchdown ? !carrier
  noun: |
    {scorer:s} {yards:figure}-yard fumble return ? scorer.name
    a fumble return by {scorer} ? !yards scorer.name
    a fumble return ? !scorer.name

muff_return:
  words: |
    {scorer} picked up a muffed kick and scored
  noun: |
    a muffed kick that {scorer} ran back ? scorer.name
    a muffed kick that was run back ? !scorer.name

kickoff_return:
  plural: kickoff returns
  words: |
    {scorer} ran the kickoff back {yards:yards} for a touchdown
    {scorer} took a kickoff the distance ? !yards
  noun: |
    {scorer:s} {yards:figure}-yard kickoff return ? scorer.name
    a kickoff return by {scorer} ? !yards scorer.name
    a kickoff return ? !scorer.name

punt_return:
  plural: punt returns
  words: |
    {scorer} ran a punt back {yards:yards} for a touchdown
    {scorer} ran a punt back for a touchdown ? !yards
  noun: |
    {scorer:s} {yards:figure}-yard punt return ? scorer.name
    a punt return by {scorer} ? !yards scorer.name
    a punt return ? !scorer.name

blocked_punt_return:
  words: |
    {scorer} ran a blocked punt back {yards:yards} for a touchdown
    {scorer} ran in a blocked punt ? !yards
  noun: |
    a blocked punt that {scorer} ran back ? scorer.name
    a blocked punt ? !scorer.name

blocked_kick_return:
  words: |
    {scorer} ran a blocked field goal back {yards:yards} for a touchdown
    {scorer} ran back a blocked field goal for a touchdown ? !yards
  noun: |
    a blocked field goal that {scorer} ran back ? scorer.name
    the return of a blocked field goal ? !scorer.name

missed_kick_return:
  words: |
    {scorer} ran a missed field goal back {yards:yards} for a touchdown
    {scorer} ran a missed field goal all the way back ? !yards
  noun: |
    a missed field goal that {scorer} ran all the way back ? scorer.name
    the return of a missed field goal ? !scorer.name

fumbled_back:
  words: |
    {team} scored when an interception was fumbled straight back
  noun: |
    an interception that was fumbled back and carried in

other_return:
  words: |
    {team:they} scored on a return
  noun: |
    a return touchdown

interception:
  words: |
    {defender} [intercepted|picked off] {qb} ? defender.name
    {qb} was [intercepted|picked off] by {defender} ? defender.name
    {qb} was intercepted ? !defender.name
  play: |
    {qb} was intercepted by {defender}, who returned it {yards:yards} ? yards>=1 defender.name
    {qb} was intercepted, and the return went {yards:yards} ? yards>=1 !defender.name
    {qb} was intercepted by {defender} ? !yards>=1

fumble:
  words: |
    {carrier} fumbled and {defender} recovered
    {defender} [recovered|fell on] a fumble by {team} ? !carrier !muffed
    {defender} recovered a muffed kick ? !carrier muffed

missed_field_goal:
  words: |
    {kicker} missed from {yards:yards}
    {kicker} missed a field goal ? !yards
    {kicker:s} field goal try failed ? !yards

downs:
  words: |
    {other:whose} defense held at the goal line ? goal_line
    {other:whose} defense [held|got a stop] on fourth down ? !goal_line
    a fourth-down try came up short ? !goal_line
  play: |
    {carrier} was stopped short, and {other} took over on downs ? !sack_yards !dropped
    {carrier} dropped the ball, and {other} took over on downs ? !sack_yards dropped
    {passer} was sacked, and {other} took over on downs ? sack_yards
    {passer:s} pass fell incomplete, and {other} took over on downs ? !carrier !sack_yards
    {other} took over on downs ? !carrier !passer

punt:
  words: |
    {team:they} had to punt
    {team:they} stalled and punted
  play: |
    {carrier} was stopped short, and {team} punted ? !sack_yards !flag
    {passer} was sacked for a loss of {sack_yards:figure}, and {team} punted ? !flag
    {passer:s} pass fell incomplete, and {team} punted ? !carrier !sack_yards !flag !dropped
    {passer:s} pass was dropped, and {team} punted ? !carrier !sack_yards !flag dropped
    the drive stalled, and {team} punted ? flag
    {team} punted ? !carrier !passer !flag

no_score:
  words: |
    time ran out at the goal line ? goal_line last_possession
    [time ran out|the clock ran out] ? !goal_line last_possession !hail_mary
    {qb:s} Hail Mary fell incomplete ? hail_mary
    the drive came to nothing ? !last_possession
  play: |
    {team} ran out the clock ? ahead last_possession !gives_it_back
    {team} could not run out the clock, and {other} got the ball back ? gives_it_back
    {qb:s} Hail Mary fell incomplete ? hail_mary
    time ran out on {team} ? !ahead last_possession !hail_mary !gives_it_back
    the drive came to nothing ? !last_possession

# A line of the play-by-play is made of these, in this order.
any:
  fourth_down: |
    {team} gambled on a fourth down, and kept the drive alive. ? converted
  flag: |
    {flag_on} drew a flag: {flag}.
  told: |
    On {situation} against {defense}, {it:play}. ? !flag
    On {situation}, {it:play}. ? !flag !defense
    {it:play}. ? !situation
    {it:play}. ? flag situation
  try: |
    The two-point try was good. ? made_two
    The two-point try failed. ? missed_two
    The extra point failed. ? missed_extra_point
  onside: |
    {team} recovered the onside kick. ? recovered_onside
    The onside kick failed. ? kicked_onside !recovered_onside
  injury: |
    {hurt_team} lost {hurt} to a long-term injury. ? further_games
    {hurt_team} lost {hurt} to an injury. ? !further_games
