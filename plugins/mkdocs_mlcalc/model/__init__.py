"""Plain typed data that the other layers exchange. It imports nothing else of this project."""
