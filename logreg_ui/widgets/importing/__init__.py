"""Bringing a table, and deciding how its columns are read."""
