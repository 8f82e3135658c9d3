"""Makes the board's language files from the translators' own. docs/languages.md has the picture."""
