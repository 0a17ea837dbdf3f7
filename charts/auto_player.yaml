# What the auto-player needs for its box scores and sideline notes. None of it is printed, and none
# of it can change who wins.
auto_player:
  # They play wherever the league file lists nobody. `python -m benchmarks.box_score_averages`
  # shows what a change does to a team's average game.
  players:
    QB:  {position: QB, passing: 88, rushing: 57}
    RB1: {position: RB, rushing: 76, receiving: 62}
    RB2: {position: RB, rushing: 59, receiving: 54}
    WR1: {position: WR, receiving: 88}
    WR2: {position: WR, receiving: 76}
    WR3: {position: WR, receiving: 63}
    TE:  {position: TE, receiving: 70}
  # Added to each of those ratings, by the team's opening rank.
  rank_bonus: {1-4: +7, 5-8: +5, 9-12: +3, 13-16: +1, 17-20: -1, 21-24: -3, 25-28: -5, 29-32: -7}

  # Who gets the ball when a row does not say: a weight for each man at a position, in the roster's
  # order. A man past the end of a list has its last weight.
  carries: {RB: [64, 24, 5], QB: [10]}
  catches: {WR: [27, 20, 12, 4], TE: [19, 5], RB: [12, 5, 2]}

  # A man with this many rushes or catches besides his scores averages at least these yards (B8).
  least_gain: {touches: 3, rush: 2, catch: 5}
  drive_rush: 6    # yards at most, for each rush of an attempt that does not itself score
  sack_chance: 21  # in 100, on a drive that stalls or ends in a turnover

  # How a note tells a touchdown whose `snap` names one as its `twist`, if it is that kind of play.
  twists:
    hook and lateral:
      play: pass
      call: a hook and lateral
      finish: "{passer}’s pass is caught and pitched to {player}; it covers {yards}"
    flea flicker:
      play: pass
      call: a flea flicker
      finish: "{passer} takes the pitch back and hits {player} for {yards}"
    own fumble:
      play: pass
      call: a broken play
      finish: "{passer} picks the ball up and hits {player} for {yards}"
    wild scramble:
      play: pass
      call: a broken play
      finish: "{passer} escapes and finds {player} for {yards}"
    Hail Mary:
      play: pass
      call: a Hail Mary
      finish: "{player} comes down with it for {yards}"
    end-around:
      play: run
      call: an end-around
      finish: "{player} takes it in from {yards} out"
    off a draw:
      play: run
      call: a draw
      finish: "{player} takes it in from {yards} out"

  # The deciding snap, when a row's `snap` does not say. Each is drawn evenly from its list or range.
  touchdown_downs: [1, 1, 2, 2, 3]  # turnovers too. A kick follows a 3rd down
  to_go: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 12]
  touchdown_from: 2-20   # yards from the goal line
  turnover_from: 35-80
  long_score: 25-99      # the part of the Gains chart that a `breakaway` reads

  # Everybody's ratings on the sideline charts.
  long_gain_rating: 7
  interception_return_rating: 4
  fumble_return_rating: 0
  injury_rating: 1

  # What a note calls each `defense` in sideline.yaml. One that is not here is "the ... defense".
  defenses:
    Short: a short-yardage front
    Run: a heavy front
    Starters: the base defense
    Nickel: the nickel
    Dime: the dime
  # And each man under `injured`. KEY is the key blocker or the key defender.
  places:
    key blocker: a blocker
    key defender: a defender
    LT: a tackle
    RT: a tackle
    LG: a guard
    RG: a guard
    C: a center
    LDE: a defensive end
    RDE: a defensive end
    LDT: a defensive tackle
    RDT: a defensive tackle
    NT: a nose tackle
    LOLB: a linebacker
    LILB: a linebacker
    MLB: a linebacker
    RILB: a linebacker
    ROLB: a linebacker
    LCB: a cornerback
    RCB: a cornerback
    NB: a defensive back
    SS: a strong safety
    FS: a free safety
