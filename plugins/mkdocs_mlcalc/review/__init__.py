"""For reviewing a change: what it did to the numbers."""
