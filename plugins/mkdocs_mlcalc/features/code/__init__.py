"""Code on a page: `python run` blocks, Edit and Run, and coding exercises."""
