"""How fast the app is, beside what it is fair to compare it with."""
