"""Plots, one module per topic. `figure()` accepts any public function outside the `_` modules."""
