"""What the opponent and the coach think with: levels, search, evaluation and the prover."""
