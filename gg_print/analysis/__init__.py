"""Exact odds and many seasons, from the engine's own rules."""
