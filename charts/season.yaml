# The shape of a season. Every file in this folder is part of one chart source, and the printed
# kit, the auto-player and `gg-print verify` all follow it. To change the game without editing
# these files, write house rules: `gg-print init my-game` starts you off.
# The charts are written for 32 teams, and are fitted to any other league as they load.
format: 1

calendar:
  rounds: 50
  winners_losers: [6, 16, 26, 36, 46]
  spotlight: [30, 40, 45, 48, 50]  # every other round is a highlight round
  most_meetings: 2                 # between two teams, in the regular season
  # A round without a chart of its own borrows the nearest round's. To choose which, add
  # `borrows: {20: 45}`: round 20 is then played on the charts and exceptions of round 45.

setup:
  opening_points: {1-4: 8, 5-8: 7, 9-12: 6, 13-16: 5, 17-20: 4, 21-24: 3, 25-28: 2, 29-32: 1}
  shaky_qbs: 8  # teams that start with a QB mark
  qb_points: 1
  hot_seats: 8  # teams that start with an HC mark
  hc_points: 1

# An event's points_if_top5 goes to a team ranked this high before the move.
top_ranks: 5

# The roll that follows an impact injury. `out_for` keeps the man out of the auto-player's box
# scores and stories: for half of the remaining rounds, for the season, or for none of it.
injury:
  11-16: {story: Out for half of the remaining games, points: -1, out_for: half}
  21-26: {story: Out for the season, points: -2, out_for: season}
  31-66: {story: Back before long, points: 0, out_for: none}

quarterbacks:
  # Who takes over each time that the QB points run out. The last keeps the job and holds no points.
  succession: [backup, third-stringer, original starter]
  starter_returns: [3]  # which of those changes give the job back to the man who began the season
  new_qb_points: 1
  change_points: {1-8: -2, 9-16: -1, 17-32: 0}  # by the team's rank at that moment

coaches:
  firing_points: -1    # when the HC points run out
  safe_in: conference  # the playoff round that saves a coach on notice

playoffs:
  wild_cards: 2  # in each conference, after its division leaders

optional_rules:
  black_monday: {drop: 5}  # points below the opening total that cost a coach his job
  seven_seeds: {wild_cards: 3}
