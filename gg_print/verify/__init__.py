"""Reads printed pages back, and asks the engine whether they are right."""
