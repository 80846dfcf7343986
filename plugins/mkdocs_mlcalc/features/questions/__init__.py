"""Practice: question banks and exam papers, compiled into plain data."""
