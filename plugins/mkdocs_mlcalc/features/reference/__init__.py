"""reference.yml: formulas, terms, notation, facts and constants."""
