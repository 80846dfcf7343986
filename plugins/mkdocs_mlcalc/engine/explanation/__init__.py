"""What a reader sees on tapping a number: a sentence, the arithmetic and the sources."""
