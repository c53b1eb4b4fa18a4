"""The Gradient page's pieces."""
