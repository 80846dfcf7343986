"""Compare a scene's displayed readouts with expected values."""

from pytest import approx


def readout_matches(scene, label, expected):
    """Whether the readout `label` equals `expected`, to its displayed precision."""
    text = dict(scene.serialize()["readouts"])[label].replace("−", "-").replace(",", "")
    decimal_places, scale = (
        len(text.rstrip("%").partition(".")[2]),
        100 if text.endswith("%") else 1,
    )
    return float(text.rstrip("%")) == approx(scale * expected, abs=0.501 * 10**-decimal_places)
