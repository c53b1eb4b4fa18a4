"""What a user makes: its schema, and the examples and shapes to start from."""
