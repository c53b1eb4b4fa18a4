"""Lessons and the derivation, as data."""
