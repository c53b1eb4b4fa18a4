"""Logistic regression in NumPy: read a table, descend the loss, or fit it exactly."""
