"""What fails a build: text or values in, diagnostics out."""
