# Box scores: the quick method for player statistics that goes with Masters of the Gridiron.
# B1-B9 are our rulings (see docs/rulings.md).
box_scores:
  # 1. What a rated player gets in every game. Fractions are dropped (B1).
  #      count = (rating - count_less) / divide_by        yards = rating - yards_less
  every_game:
    passing:   {count_less: 0, divide_by: 10, yards_less: 0}    # a QB's completions
    rushing:   {count_less: 45, divide_by: 5, yards_less: 50}   # a QB's or a back's rushes
    receiving: {count_less: 40, divide_by: 10, yards_less: 50}  # a WR's, a TE's or a back's catches
  incompletions: 4  # a QB's attempts are his completions and these

  # 2. An attempt's key player, by the rating used and the card played: a QB, a ball_handler (WR, TE,
  #    RB or FB) or a lineman. He is that card, the last_receiver played (WR or TE), or the last_back.
  key_players:
    rushing:       {quarterback: card, ball_handler: card}
    goal_line:     {quarterback: card, ball_handler: card}
    receiving:     {ball_handler: card}
    red_zone:      {quarterback: last_receiver, ball_handler: card}
    passing:       {quarterback: last_receiver}
    pass_blocking: {quarterback: last_receiver, ball_handler: last_receiver, lineman: last_receiver}
    run_blocking:  {quarterback: last_back, ball_handler: last_back, lineman: last_back}

  # What an attempt adds. `touches` (catches or rushes) and `yards` go to the key player, and the
  # rest to the quarterback. A successful TD play also adds its touchdown.
  shares:
    pass_td:
      success: {completions: 6, attempts: 7, passing_yards: 80, touches: 5, yards: 70}  # B3
      failure: {attempts: 3, interception: true}
    pass_fg:
      success: {completions: 2, attempts: 3, passing_yards: 20, touches: 2, yards: 20}
      failure: {attempts: 3}
    rush_td:
      success: {touches: 7, yards: 50}
      failure: {touches: 3, yards: 3}
    rush_fg:
      success: {touches: 3, yards: 20}
      failure: {touches: 3, yards: 3}

  # 3. Variety by cards (B4). A rush flips one card, and adds these rushes and the card's bonus.
  #    A pass adds a catch for each TD card among its flips, and all their bonuses.
  cards: {td_rushes: 7, fg_rushes: 3, yards_per_rush: 3, pass_flips: 2}
  deck:  # each card's bonus. Ours stands in for the game's playbook: list yours instead (B5)
    td: [0, 0, 0, 0, 0, 0, 0, 0, 5, 5, 10, 10]
    fg: [0, 0, 0, 0, 0, 0, 0, 0, 5, 5, 10, 10]

  # Variety by dice. The stat picks the row, and the sum of two dice, 2-12, the place in it.
  dice:
    1-4:   [ -2, -1, -1,  0,  0, 0,  0,  0, +1, +1,  +2]
    5-9:   [ -2, -2, -1, -1,  0, 0,  0, +1, +1, +2,  +2]
    10-29: [ -5, -4, -3, -2, -1, 0, +1, +2, +3, +4,  +5]
    30+:   [-10, -7, -5, -3, -1, 0, +1, +3, +5, +7, +10]

  # In a Spotlight game each update is an attempt, but for a team's first few punts (B6).
  punts_left_out: 3
