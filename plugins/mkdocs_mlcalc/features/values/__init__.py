"""An example's inputs, and claims about results."""
