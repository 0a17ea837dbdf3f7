# The charts of a Spotlight game. Each row is a play, for the team that rolled:
#
#   result      touchdown, field_goal, safety, punt, missed_field_goal, interception, fumble,
#               downs, no_score, or (on Chart 1) rare_play
#   story       the line that is printed. Leave the effects out: they are printed from the keys
#   then        return_td or field_goal (the opponent scores it), loses_update (the opponent's next),
#               or (on Chart 2) miracle
#   next_shift  shifts the opponent's next update roll
#   try_fails   the touchdown stands alone, with no try
#   gray        printed shaded: a team that goes for it and lands here turns the ball over on downs
#   exception   another play, which happens instead when all of its `when` holds:
#                 rounds: [30, wild_card]
#                 team: favored or underdog
#                 moment: last_of_first_half (the home team's last update of the 2nd quarter), or
#                         opening_kickoff (the visitor's first of a half or an overtime period)
#   snap        what the story says of the deciding snap, for the auto-player's notes and box scores.
#               It is not printed. Dice decide whatever it leaves out, and anything that does not
#               suit the result is ignored. If you change a story, change its snap to match:
#                 play: run, inside_run, sweep, scramble, pass, quick_pass, short_pass, medium_pass,
#                       long_pass, fake_punt or fake_field_goal
#                 by: who runs or catches (QB, RB, WR, TE); passer: who throws, if not the QB
#                 down, to_go, to_goal: a number, or for yards a range such as 2-9
#                 breakaway: the touchdown's length is rolled on the Gains chart
#                 sack: true
#                 dropped: the pass is dropped, or on a run the snap
#                 penalty: on the offense or the defense; foul: which one, from sideline.yaml;
#                          wiped_out: it cancels the play
#                 return_of: kickoff, punt, blocked_punt, blocked_field_goal, missed_field_goal,
#                            interception, fumble or fumbled_back, when the row is such a return
#                 return_yards: the length of a return for a touchdown
#                 kick: the length of a field goal try, unless to_goal settles it
#                 twist: a telling of its own for a touchdown, from `twists` in auto_player.yaml

chart_1:
  11: {result: interception, story: A safety jumps the route, next_shift: +6, snap: {play: medium_pass}}
  12:
    result: fumble
    story: The ball squirts loose in the pile
    next_shift: +6
    snap: {play: inside_run}
  13:
    result: interception
    story: Picked off with nothing but grass ahead
    then: return_td
    exception:
      when: {rounds: [30, 40, 48]}
      result: fumble
      story: Stripped, scooped and gone
      then: return_td
  14: {result: punt, gray: true, story: Three and out in a hurry}
  15: {result: punt, gray: true, story: A flag wrecks a promising drive, snap: {penalty: offense}}
  16: {result: punt, gray: true, story: The march stalls past midfield}
  21: {result: punt, gray: true, story: Stopped just shy of kicking range}
  22: {result: punt, gray: true, story: Fine field position goes to waste}
  23: {result: punt, gray: true, story: The offense can’t find its rhythm}
  24:
    result: punt
    gray: true
    story: Three straight passes hit the turf
    snap: {play: pass, to_go: 10}
  25: {result: punt, gray: true, story: "Fourth and 1, and the crowd groans", snap: {to_go: 1}}
  26: {result: punt, gray: true, story: A third-down bomb sails long, snap: {play: long_pass}}
  31: {result: punt, gray: true, story: The defense forces three and out}
  32:
    result: punt
    gray: true
    story: Every run is stuffed at the line
    snap: {play: run, to_go: 7-12}
  33: {result: punt, gray: true, story: Timid calls get what they deserve, snap: {play: run}}
  34:
    result: punt
    gray: true
    story: One first down, then nothing
    exception:
      when: {rounds: [30]}
      result: punt
      story: The returner finds a wall
      snap: {return_yards: 58-88}
      then: return_td
  35:
    result: missed_field_goal
    story: The kick hooks wide left
    snap: {kick: 38-52}
    exception:
      when: {team: favored}
      result: touchdown
      story: They muscle in from the 1
      snap: {play: inside_run, to_goal: 1}
  36: {result: missed_field_goal, story: The kick drifts wide right, snap: {kick: 38-52}}
  41:
    result: punt
    gray: true
    story: Sacked on third down
    snap: {sack: true}
    exception:
      when: {moment: last_of_first_half}
      result: field_goal
      story: A kick beats the halftime gun
      snap: {kick: 27-51}
  42:
    result: punt
    gray: true
    story: A third-down pass is dropped
    snap: {play: pass, dropped: true}
    exception:
      when: {moment: last_of_first_half}
      result: punt
      story: The punt leaves time for a kick
      snap: {play: pass, kick: 35-52}
      then: field_goal
  43:
    result: punt
    gray: true
    story: Nothing in the playbook works
    exception:
      when: {moment: opening_kickoff}
      result: touchdown
      story: The kickoff goes the distance
      snap: {return_of: kickoff, return_yards: 92-104}
  44:
    result: punt
    gray: true
    story: The drive goes backward
    snap: {to_go: 13-22}
    exception:
      when: {rounds: [40, 45]}
      result: punt
      story: A low kick is run all the way back
      snap: {return_yards: 52-78}
      then: return_td
  45: {result: downs, story: Stonewalled at the goal line, snap: {play: run, to_goal: 1-2}}
  46: {result: downs, story: The chains come up inches short, snap: {play: run, to_go: 1-3}}
  51:
    result: field_goal
    story: A short kick splits the uprights
    snap: {to_goal: 9-15}
    exception:
      when: {rounds: [48]}
      result: safety
      story: Your defense strikes in the end zone
  52: {result: field_goal, story: A long kick sneaks over the bar, snap: {kick: 49-57}}
  53: {result: field_goal, story: Good from middle distance, snap: {kick: 36-44}}
  54: {result: field_goal, story: A chip shot caps a long drive, snap: {to_goal: 3-8}}
  55: {result: field_goal, story: A mid-range kick never wavers, snap: {kick: 36-44}}
  56: {result: field_goal, story: A goal-line stand forces a chip shot, snap: {to_goal: 1-2}}
  61:
    result: touchdown
    story: A long pass drops in over the shoulder
    snap: {play: long_pass, breakaway: true}
    exception:
      when: {rounds: [45, 50]}
      result: touchdown
      story: A long pass, but the kick is no good
      snap: {play: long_pass, breakaway: true}
      try_fails: true
  62:
    result: touchdown
    story: A quick catch turns into a long run
    snap: {play: quick_pass, breakaway: true}
    exception:
      when: {rounds: [30]}
      result: touchdown
      story: Catch and run, but the kickoff is run back
      snap: {play: quick_pass, breakaway: true, return_yards: 92-104}
      then: return_td
  63: {result: rare_play, story: You won’t believe this one}
  64:
    result: touchdown
    story: The back breaks loose on a long run
    snap: {play: run, by: RB, breakaway: true}
  65:
    result: touchdown
    story: A short pass finds a man alone
    snap: {play: short_pass, to_goal: 2-9}
    exception:
      when: {team: underdog}
      result: punt
      story: A flag wipes out a long gain
      snap: {penalty: offense, wiped_out: true}
  66: {result: touchdown, story: A plunge from inches out, snap: {play: inside_run, to_goal: 1}}

# No roll: the game picks the row and the quarter picks the play. Overtime uses the 4th.
rare_plays:
  30:
    1:
      result: touchdown
      story: They block a punt and run it in
      snap: {return_of: blocked_punt, return_yards: 8-35}
    2: {result: downs, story: Four cracks from the 1 come up empty, snap: {to_goal: 1}}
    3:
      result: touchdown
      story: A leaping grab of a short pass
      snap: {play: short_pass, to_goal: 2-9}
    4:
      result: touchdown
      story: An end zone pick goes coast to coast
      snap: {return_of: interception, play: short_pass, to_goal: 4-10, return_yards: 100-107}
  40:
    1:
      result: touchdown
      story: The QB grabs his own fumble and goes deep
      snap: {play: long_pass, breakaway: true, twist: own fumble}
    2:
      result: touchdown
      story: The halfback throws to the quarterback
      snap: {play: short_pass, passer: RB, by: QB, to_goal: 2-12}
    3:
      result: touchdown
      story: They run back a blocked field goal
      snap: {return_of: blocked_field_goal, return_yards: 58-80}
    4:
      result: touchdown
      story: A roughing flag revives the drive
      snap: {play: pass, down: 3, penalty: defense, foul: roughing_passer}
  45:
    1:
      result: touchdown
      story: A fake punt fools everyone
      snap: {play: fake_punt, to_goal: 42-60}
    2:
      result: touchdown
      story: "Intercepted, fumbled back and carried in"
      snap: {play: pass, return_of: fumbled_back}
    3:
      result: touchdown
      story: One handoff covers 99 yards
      snap: {play: run, by: RB, to_goal: 99}
    4:
      result: touchdown
      story: The flea flicker works to perfection
      snap: {play: long_pass, by: WR, breakaway: true, twist: flea flicker}
  48:
    1:
      result: touchdown
      story: "A short run, then a surprise onside kick"
      then: loses_update
      snap: {play: run, to_goal: 2-5}
    2:
      result: touchdown
      story: They return a fumble 99 yards
      snap: {return_of: fumble, to_goal: 1}
    3: {result: punt, story: A wide-open man drops a sure score, snap: {play: long_pass, dropped: true}}
    4:
      result: touchdown
      story: The back pulls up and hits a receiver
      snap: {play: medium_pass, passer: RB, by: WR, to_goal: 12-30}
  50:
    1:
      result: touchdown
      story: The quarterback scrambles 35 yards
      snap: {play: scramble, to_goal: 35}
    2:
      result: touchdown
      story: They run back a missed field goal
      snap: {return_of: missed_field_goal, return_yards: 100-109}
    3:
      result: touchdown
      story: The quarterback hurdles a defender
      snap: {play: run, by: QB, to_goal: 4-15}
    4:
      result: touchdown
      story: An end-around turns the corner
      snap: {play: sweep, by: WR, to_goal: 8-30, twist: end-around}
  wild_card:
    1:
      result: touchdown
      story: A wild scramble ends in a short flip
      snap: {play: short_pass, to_goal: 2-9, twist: wild scramble}
    2:
      result: touchdown
      story: A bomb from their own end zone
      snap: {play: long_pass, to_goal: 96-99}
    3:
      result: fumble
      story: They cough up a punt
      then: return_td
      snap: {return_of: punt, return_yards: 6-25}
    4:
      result: touchdown
      story: Pass interference sets up the score
      snap: {play: long_pass, penalty: defense, foul: defensive_pass_interference}
  later_playoffs:
    1:
      result: touchdown
      story: The old hook and lateral
      snap: {play: medium_pass, breakaway: true, twist: hook and lateral}
    2:
      result: touchdown
      story: The holder runs in a fake field goal
      snap: {play: fake_field_goal, to_goal: 8-25}
    3:
      result: downs
      story: The snap is dropped at the 1
      snap: {play: inside_run, by: QB, to_goal: 1, dropped: true}
    4:
      result: punt
      story: A taunting flag erases a score
      snap: {penalty: offense, foul: offense_during_play, wiped_out: true}

# The home team's last update of regulation.
chart_2:
  within: 3  # a close game
  close:     # the home team is tied, or behind by no more than that
    11: {result: missed_field_goal, story: It clangs off the post, snap: {kick: 40-54}}
    12: {result: missed_field_goal, story: A big hand blocks it, snap: {kick: 33-50}}
    13-15: {result: missed_field_goal, story: The kick slides wide, snap: {kick: 38-54}}
    16-21: {result: fumble, story: Punched loose}
    22-25: {result: interception, story: One throw too many}
    26-36: {result: no_score, story: The clock runs dry}
    41-44: {result: downs, story: Short on fourth down}
    45-54: {result: field_goal, story: Good as time expires, snap: {kick: 28-52}}
    55: {result: field_goal, story: Good from 60 yards, snap: {kick: 60}}
    56-61: {result: field_goal, story: Good with seconds to spare, snap: {kick: 24-48}}
    62:
      result: touchdown
      story: A short fade is caught
      snap: {play: short_pass, by: WR, to_goal: 2-9}
    63: {result: touchdown, story: A long seam strike, snap: {play: long_pass, breakaway: true}}
    64: {result: touchdown, story: A dive over the pile, snap: {play: inside_run, to_goal: 1-2}}
    65:
      result: touchdown
      story: A long run off a draw
      snap: {play: inside_run, by: RB, breakaway: true, twist: off a draw}
    66: {result: touchdown, story: A pass at the gun, snap: {play: pass}}
  far:       # behind by more
    11: {result: fumble, story: The ball pops free}
    12-16: {result: interception, story: A prayer is picked off, snap: {play: long_pass, to_go: 10}}
    21-31: {result: downs, story: "Four tries, no answer"}
    32: {result: no_score, story: Held at the goal line, snap: {play: run, to_goal: 2-5}}
    33-56: {result: no_score, story: Time runs out, snap: {play: pass, to_go: 10}}
    61-62:
      result: touchdown
      story: A short slant gets in
      snap: {play: short_pass, by: WR, to_goal: 2-9}
      exception:
        when: {rounds: [45]}
        result: touchdown
        story: A slant; kick blocked
        snap: {play: short_pass, by: WR, to_goal: 2-9}
        try_fails: true
    63: {result: touchdown, story: A short toss to the flat, snap: {play: short_pass, to_goal: 2-9}}
    64: {result: touchdown, story: A long heave connects, snap: {play: long_pass, breakaway: true}}
    65: {result: touchdown, story: A short run up the gut, snap: {play: inside_run, to_goal: 1-5}}
    66: {result: touchdown, story: A pass as time expires, snap: {play: pass}}
  ahead:
    11-21:
      result: no_score
      story: They can’t kill the clock
      then: miracle
      snap: {play: run, down: 3}
    22-61: {result: no_score, story: They run out the clock, snap: {play: inside_run}}
    62-64: {result: field_goal, story: A kick pads the lead, snap: {kick: 24-46}}
    65-66: {result: touchdown, story: One more for the fans}

# The visitor's last gasp, when Chart 2 allows it.
miracle:
  within: 3
  close:  # the visitor is behind by no more than that
    11-26: {result: no_score, story: The Hail Mary falls, snap: {play: long_pass, to_go: 10}}
    31-46: {result: missed_field_goal, story: A long kick falls short, snap: {play: pass, kick: 56-66}}
    51-65: {result: field_goal, story: A long kick at the gun, snap: {play: pass, kick: 52-61}}
    66: {result: field_goal, story: The longest kick ever, snap: {play: pass, kick: 69-70}}
  far:    # behind by more
    11-55: {result: no_score, story: The Hail Mary is swatted, snap: {play: long_pass, to_go: 10}}
    56:
      result: touchdown
      story: The Hail Mary is caught
      snap: {play: long_pass, by: WR, to_go: 10, to_goal: 42-58, twist: Hail Mary}
    61-66: {result: touchdown, story: A last-play stunner, snap: {breakaway: true}}
