"""Hints and reviews from the expert's values and the player's own view. No Qt."""
