"""A file becomes a `Grid` of all its cells, and `layout` finds the table in it."""
