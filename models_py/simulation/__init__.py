"""Made-up conflicts and war catalogues with known truth, for the example, tests and benchmarks."""
