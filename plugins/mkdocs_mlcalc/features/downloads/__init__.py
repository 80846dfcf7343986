"""What a student can save. The host fills these in, once it has the whole site."""
