"""The course as a whole: all its pages compiled, the checks across them, and the site's files."""
