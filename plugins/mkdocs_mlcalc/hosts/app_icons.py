"""The icons of an installed course: its logo on its colour, as PNG, which iOS requires."""

import base64
import io

lazy import resvg_py
lazy from PIL import Image

# An icon's file name, its size in pixels, and the logo's width as a proportion of that.
ICONS = {
    "icon-192.png": (192, 0.8),
    "icon-512.png": (512, 0.8),
    "maskable-512.png": (512, 0.56),  # within the circle that any mask leaves visible
    "apple-touch-icon.png": (180, 0.8),
}
_LOGO_PIXELS = 512


def render_icons(logos: list[tuple[bytes, bool]], background: str) -> dict[str, bytes]:
    """Return the PNG files of `ICONS`, with the first of `logos` that is a readable image.

    Each of `logos` is a file's content, and whether it is a glyph that takes the text's colour.
    """
    images = (_render_logo(content, is_glyph, background) for content, is_glyph in logos)
    logo = base64.b64encode(next(filter(None, images), b"")).decode()
    return {
        name: resvg_py.svg_to_bytes(
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
            f'viewBox="0 0 1 1"><image x="{(1 - width) / 2}" y="{(1 - width) / 2}" width="{width}" '
            f'height="{width}" href="data:image/png;base64,{logo}"/></svg>',
            background=background,
            skip_system_fonts=True,
        )
        for name, (size, width) in ICONS.items()
    }


def _render_logo(content: bytes, is_glyph: bool, background: str) -> bytes | None:
    """Return the image in `content` as PNG, or None if it is unreadable."""
    try:
        if not content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
            with Image.open(io.BytesIO(content)) as image:
                image.thumbnail((_LOGO_PIXELS, _LOGO_PIXELS))
                image.convert("RGBA").save(buffer := io.BytesIO(), "PNG")
            return buffer.getvalue()
        is_light = sum(bytes.fromhex(background[1:])) > 3 * 170
        colour = "#000" if is_light else "#fff"
        return resvg_py.svg_to_bytes(
            content.decode("utf-8-sig", errors="replace"),
            width=_LOGO_PIXELS,
            height=_LOGO_PIXELS,
            dpi=96,
            style_sheet=f"svg {{ color: {colour}; fill: {colour} }}" if is_glyph else None,
            skip_system_fonts=b"<text" not in content,
        )
    except OSError, ValueError, Image.DecompressionBombError:
        return None
