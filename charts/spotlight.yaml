# How a Spotlight game is played. Its charts are in spotlight_charts.yaml.
spotlight:
  winner_points: +2  # on the ladder, in the regular season only
  loser_points: -2
  favored_by_ranks: 5
  favored_by_seeds: 4      # in the playoffs
  updates_per_quarter: 3   # for each team
  updates_per_overtime: 2

  scoring: {touchdown: 6, extra_point: 1, two_point: 2, field_goal: 3, safety: 2}

  # A coach's three choices, and the quarters in which he has them.
  go_for_it:
    quarters: [4]
    shift: +2  # on the second roll
    stopped: They go for it and come up short  # the story when that roll lands on a gray row
  two_point:
    quarters: [3, 4]
    good_on: 11-36
  onside:
    quarters: [4]
    recovered_on: 11-22
    shift: +2  # on the opponent's next update roll, when the kick fails

  # The auto-player's coach "book".
  book:
    two_point_margins: [-10, -5, -2, +1, +5]  # after the touchdown, before the try
    points_per_update: 8  # he gambles when behind by more than this for each update that he has left
