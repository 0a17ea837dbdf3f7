# Changes the shape of nearly everything that verify reads.
calendar: {rounds: 48, winners_losers: [6, 16, 26, 36, 46, 47], spotlight: [30, 40, 48, 45], most_meetings: 3}
setup: {opening_points: {1-3: 12, 4: 9, 29-32: -1}, shaky_qbs: 1, qb_points: 2, hc_points: 3}
top_ranks: 12
injury:
  11-14: {story: Out for good, points: -5}
quarterbacks: {succession: [rookie], change_points: {1-2: -4}}
coaches: {firing_points: +1, safe_in: divisional}
playoffs: {wild_cards: 4}
events:
  qb_injured: {points: -4, points_if_top5: -4, hc: -1}
  mascot_fired: {story: The mascot is let go, points: 0, opponent: rank 32, coach: on_notice, hc: -2}
highlights:
  1: {11: mascot_fired, 53: {event: ol_injured, record_check: true}}
records:
  columns:
    9-16: {mvp: 11-12, rows: {7: {story: A tight end, player: TE, fallback: 11}}}
winners_losers:
  games: 6
  winner_points: +3
  loser_points: 0
  shifts: {21+: -2}
  chart: {11: {visitor: 32, home: 32, winner: home}}
matchups:
  rounds:
    30: {11: 1 at 1, 12: NFC West 4 at AFC 16}
spotlight:
  favored_by_ranks: 40
  favored_by_seeds: 1
  updates_per_quarter: 2
  updates_per_overtime: 1
  scoring: {touchdown: 5, extra_point: 2, two_point: 4}
  go_for_it: {quarters: [1, 2, 4], shift: -1}
  two_point: {quarters: []}
  onside: {recovered_on: 66, shift: 0}
  book: {two_point_margins: [0]}
chart_1:
  36:
    next_shift: -3
    gray: true
    exception: {when: {rounds: [final, 45], team: underdog}, result: safety, story: Odd, then: loses_update}
  64:
    exception: {when: {moment: opening_kickoff}, result: rare_play, story: Odder}
rare_plays:
  final:
    1-4: {result: field_goal, story: A drop kick, next_shift: +1}
chart_2: {within: 1}
miracle: {within: 8}
