"""The compiled course in other forms: on paper, and for Moodle, Anki and Jupyter."""
