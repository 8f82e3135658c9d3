"""Measures Gygès engines from outside, and solves positions exactly. See README.md."""
