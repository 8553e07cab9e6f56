"""The benchmarks. Each module has a function `run(options)` that gives lines."""
