"""The searches for routes, and for lower bounds on their length."""
