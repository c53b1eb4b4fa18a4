"""Words and numbers as they are written on the screen, in each language."""
