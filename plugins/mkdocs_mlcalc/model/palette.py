"""The palette, after Okabe and Ito's set for colour-blind readers, darkened to pass as text.

These are the light scheme's colours. In the final SVG each becomes a CSS variable.
"""

BLUE = "#0b62ab"
ORANGE = "#bd4b00"
GREEN = "#00785f"
PURPLE = "#a63d82"
GOLD = "#8f6a00"
INK = "#1d2433"
MUTED = "#5b6577"
GRID = "#dfe3ea"
PAPER = "#ffffff"

CSS_VARIABLES = {
    colour: f"var(--ml-{name.lower()})"
    for name, colour in dict(globals()).items()
    if name.isupper()
} | {"#000000": "var(--ml-ink)"}
