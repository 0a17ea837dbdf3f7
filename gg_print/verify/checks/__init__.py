"""For each printed chart: what the engine does, and what the page says."""
