"""Works out the opponent's weights and first rows."""
