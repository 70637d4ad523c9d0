"""Speed and memory, each beside its target: `python -m benchmarks [SECTION...]`."""
