"""Charts, dice and a coach in; a season record out. No I/O."""
