"""Pieces of screen: shared ones here, and each page's own in its folder."""
