"""Works out the NFL's passer rating."""


def passer_rating(
    completions: int, attempts: int, yards: int, touchdowns: int, interceptions: int
) -> float | None:
    """Round to one decimal place, with a half going up. No attempts give None."""
    if not attempts:
        return None
    # The four parts are counted in eighths of an attempt, which keeps them whole numbers.
    most = 19 * attempts  # 2.375
    parts = (
        40 * completions - 12 * attempts,
        2 * yards - 6 * attempts,
        160 * touchdowns,
        most - 200 * interceptions,
    )
    total = sum(min(max(part, 0), most) for part in parts)
    return (125 * total + 3 * attempts) // (6 * attempts) / 10
