# The 2011 game's figures as they were printed, where this edition corrects them.

# Ruling R9: two overtime wins on the Records chart cost a point.
records:
  columns:
    9-16:
      rows:
        8: {points: -1}
        10: {points: -1}

# Ruling R15: round 15, roll 52 has no points. No other row uses this event.
events:
  defensive_player_hurt_off_field: {points: 0}
