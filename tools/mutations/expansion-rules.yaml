# Changes something on each sheet of the expansions and the off-season.
sideline:
  points_per_score: 7
  key_right_on: [1, 2]
  rating_changes: {run: {blitz: -2}}
  penalties: {offsides: {yards: 10}}
  sack: {add: 1}
  s_rating: 3
  injured: {22: RT}
box_scores:
  incompletions: 5
  shares: {pass_td: {success: {yards: 60}}}
  punts_left_out: 2
offseason:
  11: {points: -7}
