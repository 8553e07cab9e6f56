"""Training the expert. It needs NumPy, JAX and optax, which players do not."""
