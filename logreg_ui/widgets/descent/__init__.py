"""The Descent page's pieces."""
