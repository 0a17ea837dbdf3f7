"""Sets up situations, feeds the engine rolls, and watches what it does."""
