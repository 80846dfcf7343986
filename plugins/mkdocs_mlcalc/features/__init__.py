"""What a page can use. Each subpackage is one feature, and imports no other."""
