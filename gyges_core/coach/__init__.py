"""The hint and the review: what there is to tell a player, as facts."""
