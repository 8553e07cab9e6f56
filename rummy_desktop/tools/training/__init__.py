"""Training the expert. Needs NumPy, which players do not."""
