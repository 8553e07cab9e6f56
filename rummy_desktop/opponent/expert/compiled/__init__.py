"""The expert's inner loops, which Cython compiles. docs/development.md has the conventions.

No feature names a suit, so what is learned in one suit holds in all. Divisors bring features near
0 to 1. The weights depend on the meaning of every feature: to change one, rename it and retrain.
"""
