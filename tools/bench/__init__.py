"""Benchmarks of speed, memory and endurance. docs/benchmarks.md has their results."""
