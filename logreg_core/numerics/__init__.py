"""The same mathematics, arranged for speed and for hard cases."""
