# The sideline charts: solitaire aids for play-by-play football, after the chart sheet of Inside
# Blitz. P1-P9 are our readings of it (see docs/rulings.md). A single die is a roll's green die.
sideline:
  # CALLING A PLAY. Index = down x yards to go + the offense's tendency + the score adjustment.
  points_per_score: 8
  # Added when the offense is behind and subtracted when it is ahead, by 1, 2, 3, 4, and 5 or more
  # scores. The first half has none (P2).
  third_quarter: [0, 0, 0, 10, 20]
  fourth_quarter:  # by minutes left, rounded up. Overtime uses the row with 0
    11-15: [ 0,  0, 10, 20, 30]
    6-10:  [ 0, 10, 20, 30, 30]
    3-5:   [10, 20, 30, 30, 30]
    0-2:   [20, 30, 30, 30, 30]

  # The index picks a band, which gives both calls (P1).
  #   plays       a row for each green die, and in it a call for each white die: SL and SR sweep, IL
  #               and IR inside, QP quick, SP short, MP medium and LP long pass. (QP) is quick for
  #               professionals and short for colleges
  #   strategies  on one die, 1-6: none, key, run, man, zone, prevent or blitz
  #   back, left_end, right_end  who blocks there
  below_zero:
    back: best
    left_end: TE1
    right_end: TE2
    defense: Short
    strategies: [key, key, run, run, none, none]
    plays:
      1: [SL, SL, SL, SL, IL, QP]
      2: [IL, SL, SL, IL, IL, SP]
      3: [IL, IL, IL, IL, IL, SP]
      4: [IR, IR, IR, IR, IR, SP]
      5: [IR, SR, SR, IR, IR, MP]
      6: [SR, SR, SR, SR, IR, MP]
  bands:
    0-9:
      back: best
      left_end: TE2
      right_end: TE1
      defense: Run
      strategies: [key, run, none, none, man, zone]
      plays:
        1: [SL, SL, SL, SL, (QP), QP]
        2: [IL, SL, SL, IL, SP, SP]
        3: [IL, IL, IL, IL, SP, SP]
        4: [IR, IR, IR, IR, MP, MP]
        5: [IR, SR, SR, IR, MP, MP]
        6: [SR, SR, SR, SR, LP, LP]
    10-19:
      back: best
      left_end: WR1
      right_end: TE1
      defense: Starters
      strategies: [key, run, none, blitz, man, zone]
      plays:
        1: [SL, SL, SL, (QP), (QP), QP]
        2: [IL, SL, SL, SP, SP, SP]
        3: [IL, IL, IL, SP, SP, SP]
        4: [IR, IR, IR, MP, MP, MP]
        5: [IR, SR, SR, MP, MP, MP]
        6: [SR, SR, SR, LP, LP, LP]
    20-29:
      back: RB2
      left_end: WR2
      right_end: WR1
      defense: Nickel
      strategies: [none, none, blitz, man, zone, prevent]
      plays:
        1: [SL, IL, SP, (QP), (QP), QP]
        2: [IL, IR, SP, SP, SP, SP]
        3: [IL, SP, SP, SP, SP, SP]
        4: [IR, MP, MP, MP, MP, MP]
        5: [IR, MP, MP, MP, MP, MP]
        6: [SR, LP, LP, LP, LP, LP]
    30+:
      back: RB1
      left_end: WR1
      right_end: WR2
      defense: Dime
      strategies: [none, blitz, man, zone, prevent, prevent]
      plays:
        1: [IL, SP, SP, (QP), (QP), QP]
        2: [IR, SP, SP, SP, SP, SP]
        3: [MP, MP, MP, SP, SP, SP]
        4: [MP, MP, MP, MP, MP, MP]
        5: [MP, MP, MP, MP, MP, MP]
        6: [LP, LP, LP, LP, LP, LP]
  # The defense and strategies under below_zero are played on these downs with so few yards to go,
  # and within so many yards of the goal line, whatever the index. They are played at no other time:
  # an index below 0 then borrows those of index 0.
  short_defense: {downs: [3, 4], to_go: 1, within: 2}

  # The change to the key defender's rating; the key offensive player's is its opposite. pass_rush
  # changes the rusher's alone (P3).
  rating_changes:
    run:         {none:  0, key_right: +2, key_wrong:  0, run: +1, man: -1, zone: -1, prevent: -2, blitz: -3}
    quick_pass:  {none:  0, key_right: +1, key_wrong:  0, run:  0, man: +1, zone: -1, prevent: -1, blitz:  0}
    short_pass:  {none:  0, key_right:  0, key_wrong:  0, run:  0, man: +2, zone:  0, prevent:  0, blitz:  0}
    medium_pass: {none:  0, key_right: -1, key_wrong: -1, run: -1, man:  0, zone: +1, prevent: +1, blitz:  0}
    long_pass:   {none:  0, key_right: -2, key_wrong: -2, run: -1, man: -1, zone: +1, prevent: +2, blitz:  0}
    pass_rush:   {none:  0, key_right:  0, key_wrong:  0, run:  0, man:  0, zone:  0, prevent:  0, blitz: +3}
  key_right_on: [1, 2, 3]  # one die, if nobody says who gets the ball

  # PENALTIES. `also` is first_down or loss_of_down. `from` is where the yards are marked off:
  #   LOS   the line of scrimmage        LOS$  the same, but a timeout cancels it (P5)
  #   SCK   the point of the sack        SOF   the spot of the foul
  #   EOR   the end of the return        EOP   the end of the play
  #   EOPX  the end of the play, with a first down; if the ball changed hands, from that spot
  #   EOP$  the same, but if the ball changed hands the offense keeps it, marked from the line
  # A touchdown stands if the foul is `after_the_play`. A game's notes use any `short_name`.
  penalties:
    delay_of_game: {name: Delay of game, yards: 5, from: LOS}
    offsides: {name: Offsides, yards: 5, from: LOS}
    illegal_motion: {name: Illegal motion, yards: 5, from: LOS}
    intentional_grounding: {name: Intentional grounding, yards: 0, from: SCK, also: loss_of_down}
    offensive_holding: {name: Offensive holding, yards: 10, from: LOS}
    defensive_holding: {name: Defensive holding, yards: 5, from: LOS, also: first_down}
    illegal_block: {name: Illegal block, yards: 10, from: SOF}
    illegal_contact: {name: Illegal contact, yards: 10, from: SOF, also: first_down}
    defensive_pass_interference: {name: Defensive pass interference, yards: 0, from: SOF, also: first_down}
    offensive_pass_interference: {name: Offensive pass interference, yards: 10, from: LOS}
    running_into_kicker: {name: Running into the kicker, yards: 5, from: LOS}
    roughing_kicker: {name: Roughing the kicker, yards: 15, from: LOS}
    simulated_roughing: {name: Simulated roughing, yards: 15, from: LOS}
    catch_interference: {name: Catch interference, yards: 5, from: EOR}
    incidental_face_mask: {name: Incidental face mask, yards: 5, from: EOP}
    personal_face_mask: {name: "Personal foul: face mask", yards: 15, from: EOP}
    roughing_passer: {name: Roughing the passer, yards: 15, from: EOP$}
    defense_during_play:
      name: "Personal foul: defense during play"
      short_name: Personal foul
      yards: 15
      from: EOP$
    offense_during_play:
      name: "Personal foul: offense during play"
      short_name: Personal foul
      yards: 15
      from: LOS
    defense_after_play:
      name: "Personal foul: defense after play"
      short_name: Personal foul
      yards: 15
      from: EOPX
      after_the_play: true
    offense_after_play:
      name: "Personal foul: offense after play"
      short_name: Personal foul
      yards: 15
      from: EOP
      after_the_play: true
  # By the kind of play and the side that fouled. That side is charged, whatever the name says (P4).
  penalty_columns:
    run_offense:
      11-15: offsides
      16-23: illegal_motion
      24-45: offensive_holding
      46-53: illegal_block
      54-55: incidental_face_mask
      56: personal_face_mask
      61-63: offense_during_play
      64-66: offense_after_play
    run_defense:
      11-21: offsides
      22-26: defensive_holding
      31-36: illegal_contact
      41-46: incidental_face_mask
      51-56: personal_face_mask
      61-63: defense_during_play
      64-66: defense_after_play
    pass_offense:
      11-13: offsides
      14-16: illegal_motion
      21-23: intentional_grounding
      24-51: offensive_holding
      52-54: offensive_pass_interference
      55: incidental_face_mask
      56: personal_face_mask
      61-63: offense_during_play
      64-66: offense_after_play
    pass_defense:
      11-14: offsides
      15-22: defensive_holding
      23-26: illegal_contact
      31-46: defensive_pass_interference
      51: incidental_face_mask
      52-53: personal_face_mask
      54-62: roughing_passer
      63-64: defense_during_play
      65-66: defense_after_play
    punt_fg_return:
      11-21: offsides
      22-42: illegal_block
      43-52: running_into_kicker
      53-54: roughing_kicker
      55: incidental_face_mask
      56: personal_face_mask
      61-63: offense_during_play
      64-66: offense_after_play
    punt_fg_kick:
      11-16: offsides
      21-24: offensive_holding
      25-26: simulated_roughing
      31-41: catch_interference
      42-45: incidental_face_mask
      46-53: personal_face_mask
      54-61: defense_during_play
      62-66: defense_after_play
    kickoff_return:
      11-12: offsides
      13-14: offensive_holding
      15-54: illegal_block
      55-56: incidental_face_mask
      61: personal_face_mask
      62-63: offense_during_play
      64-66: offense_after_play
    kickoff_kick:
      11-16: offsides
      21-25: incidental_face_mask
      26-32: personal_face_mask
      33-51: defense_during_play
      52-66: defense_after_play
  halfway_on: [2, 4, 6]  # one die for SOF: halfway to where the play ended, and otherwise there

  # SACKS AND TURNOVERS. `dice` is one_die, minus_one_die, sum or product.
  sack: {dice: sum, add: 0}  # yards behind the line
  interceptions:             # yards past the line
    quick_pass: {dice: minus_one_die, add: 0}
    short_pass: {dice: sum, add: -2}
    medium_pass: {dice: sum, add: +8}
    long_pass: {dice: product, add: +20}
  returns:  # of an interception or a fumble, for return ratings 0-9 (P6)
    11-13: [-5,  0,  0,  0,  0,  0,  0,  0,  0,  0]
    14-16: [-4,  1,  1,  1,  1,  2,  2,  2,  3,  3]
    21-23: [-3,  2,  2,  3,  4,  5,  5,  6,  7,  8]
    24-26: [-2,  2,  4,  5,  6,  8,  9, 10, 12, 13]
    31-33: [-1,  4,  5,  7,  9, 11, 13, 15, 17, 18]
    34-36: [ 0,  5,  7,  9, 12, 14, 17, 19, 22, 24]
    41-43: [ 1,  6,  9, 12, 15, 18, 21, 24, 27, 30]
    44-46: [ 2,  7, 11, 14, 18, 22, 25, 29, 32, 36]
    51-53: [ 3,  8, 12, 17, 21, 25, 30, 34, 38, 43]
    54-56: [ 4,  9, 14, 19, 24, 29, 34, 39, 44, 49]
    61-62: [ 5, 11, 17, 22, 28, 34, 39, 45, 51, TD]
    63:    [ 6, 12, 19, 25, 32, 38, 45, 51, TD, TD]
    64:    [ 7, 14, 21, 28, 36, 43, 50, TD, TD, TD]
    65:    [ 8, 15, 23, 32, 40, 48, TD, TD, TD, TD]
    66:    [ 9, 19, 29, 39, 49, TD, TD, TD, TD, TD]

  # GAINS
  gains:  # of a breakaway, for long-gain ratings 2-10
    11: [10, 20, 20, 20, 20, 20, 20, 20, 20]
    12: [10, 20, 20, 21, 21, 21, 21, 21, 22]
    13: [10, 20, 21, 21, 22, 22, 22, 23, 23]
    14: [11, 21, 21, 22, 22, 23, 24, 24, 25]
    15: [11, 21, 22, 22, 23, 24, 25, 26, 27]
    16: [11, 21, 22, 23, 24, 25, 26, 27, 28]
    21: [11, 21, 23, 24, 25, 26, 28, 29, 30]
    22: [11, 21, 23, 24, 26, 27, 29, 30, 32]
    23: [12, 22, 23, 25, 27, 29, 30, 32, 34]
    24: [12, 22, 24, 26, 28, 30, 32, 34, 36]
    25: [12, 22, 24, 27, 29, 31, 33, 35, 38]
    26: [12, 22, 25, 27, 30, 32, 35, 37, 39]
    31: [13, 23, 25, 28, 31, 33, 36, 39, 41]
    32: [13, 23, 26, 29, 32, 35, 38, 41, 43]
    33: [13, 23, 26, 30, 33, 36, 39, 42, 46]
    34: [13, 23, 27, 30, 34, 37, 41, 44, 48]
    35: [14, 24, 27, 31, 35, 39, 42, 46, 50]
    36: [14, 24, 28, 32, 36, 40, 44, 48, 52]
    41: [14, 24, 29, 33, 37, 41, 46, 50, 54]
    42: [15, 25, 29, 34, 38, 43, 47, 52, 57]
    43: [15, 25, 30, 35, 39, 44, 49, 54, 59]
    44: [15, 25, 30, 35, 41, 46, 51, 56, 61]
    45: [15, 25, 31, 36, 42, 47, 53, 58, 64]
    46: [16, 26, 32, 37, 43, 49, 55, 60, 66]
    51: [16, 26, 32, 38, 44, 50, 57, 63, 69]
    52: [16, 26, 33, 39, 46, 52, 58, 65, 71]
    53: [17, 27, 33, 40, 47, 54, 60, 67, 74]
    54: [17, 27, 34, 41, 48, 55, 62, 69, 77]
    55: [17, 27, 35, 42, 50, 57, 64, 72, 79]
    56: [18, 28, 36, 43, 51, 59, 67, 74, 82]
    61: [18, 28, 36, 44, 52, 61, 69, 77, 85]
    62: [18, 28, 37, 45, 54, 62, 71, 79, 88]
    63: [19, 29, 38, 47, 55, 64, 73, 82, 91]
    64: [19, 29, 38, 48, 57, 66, 75, 85, 94]
    65: [20, 30, 39, 49, 58, 68, 78, 87, 97]
    66: [20, 30, 40, 50, 60, 70, 80, 90, 100]
  s_rating: 2  # the column for a result marked S (P7)
  qb_gains:    # a quarterback's S result: if he beats the defender, and if not (P8)
    11-14: [5, 1]
    15-23: [6, 1]
    24:    [7, 1]
    25-31: [7, 2]
    32-34: [8, 2]
    35-36: [9, 2]
    41:    [10, 2]
    42:    [10, 3]
    43-44: [11, 3]
    45-46: [12, 3]
    51-52: [13, 3]
    53:    [14, 3]
    54:    [14, 4]
    55-56: [15, 4]
    61-62: [16, 4]
    63:    [17, 4]
    64:    [18, 4]
    65:    [19, 5]
    66:    [20, 5]

  # INJURIES. BC is the ball carrier or receiver, or the QB on an incomplete pass. KEY is the key
  # blocker on a run, and otherwise the key defender.
  injured:
    11-21: BC
    22: LT
    23: LG
    24: C
    25: RG
    26: RT
    31-36: nobody
    41-43: KEY
    44: LDE
    45: LDT
    46: NT
    51: RDT
    52: RDE
    53: LOLB
    54: LILB
    55: MLB
    56: RILB
    61: ROLB
    62: LCB
    63: SS
    64: NB
    65: FS
    66: RCB
  # He is hurt if one die is no higher than his injury rating (P9). Then one die picks a row here,
  # and his rating, 1-6, the place in it: S the series, H the half, G the game, G+ the game and one
  # die of further games. A number rolls again under that rating.
  injury_lengths:
    1: [S, S, S,  S,  S,  H]
    2: [S, S, S,  H,  H,  G]
    3: [S, H, H,  G,  G,  G]
    4: [H, G, G,  G,  G+, G+]
    5: [G, G, G+, G+, G+, G+]
    6: [2, 3, 4,  5,  6,  G+]

  # On a pass rush or interception check, an exceptional player may stand in for the man in front
  # of, behind or beside him.
  positions:
    - [LCB, SS,  NB,  FS,  RCB]
    - [LOB, LIB, MLB, RIB, ROB]
    - [LDE, LDT, NT,  RDT, RDE]
  stand_ins:  # who else may stand in for a man
    LIB: [LDE, LCB]
    RIB: [RDE, RCB]
