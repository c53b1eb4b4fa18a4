"""The Report page's pieces."""
