"""For translators: compiles the languages of a plain copy, and draws every sentence in place."""
