"""What a game needs besides its screen: a start, a clock, a tutor, and early thinking."""
