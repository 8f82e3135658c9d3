"""What the game tells a player: one judge, and the hint and review that ask it."""
