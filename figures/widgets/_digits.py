"""The image format of the handwritten digits data set, shared with the plots."""

from mlcalc.arrays import Array

IMAGE_SIZE = 8  # pixels
MAX_INTENSITY = 16


def normalise_image(pixels: Array) -> Array:
    """Reshape one row of the data set to a square, with intensities from 0 to 1."""
    return pixels.reshape(IMAGE_SIZE, IMAGE_SIZE) / MAX_INTENSITY
