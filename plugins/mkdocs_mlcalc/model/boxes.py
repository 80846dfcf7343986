"""The kinds of admonition that lessons use, with their labels."""

BOX_LABELS = {
    "aims": "Aims",
    "definition": "Definition",
    "key-idea": "Key idea",
    "analogy": "Analogy",
    "real-world": "Real world",
    "careful": "Careful",
    "example": "Worked example",
    "lab": "In the lab",
    "try-it": "Try it",
    "recap": "Recap",
}
