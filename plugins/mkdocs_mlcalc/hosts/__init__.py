"""Join a compiled course to MkDocs and to Zensical, and add the downloads."""
