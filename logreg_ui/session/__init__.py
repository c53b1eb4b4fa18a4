"""One visitor's state, its widgets' binding to it, and the browser's copy of it."""
