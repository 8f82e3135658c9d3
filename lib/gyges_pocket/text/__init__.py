"""Words for what the rules and the saves report."""
