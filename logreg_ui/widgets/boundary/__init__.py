"""The Boundary page's pieces."""
