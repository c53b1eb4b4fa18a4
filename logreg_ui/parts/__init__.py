"""Pieces of screen that pages put together: controls, tables and messages."""
