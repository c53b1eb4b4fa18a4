"""The Sigmoid page's pieces."""
