"""The scripts, styles and fonts that a page needs, by the names that it asks for."""

from importlib.util import find_spec
from pathlib import Path

ASSETS = Path(__file__).parent / "assets"


def asset_files() -> dict[str, list[Path]]:
    """Each asset is its files joined in order, so a kernel can send it as one message."""
    plotly = find_spec("plotly")
    assert plotly and plotly.origin
    return {
        "plotly.js": [Path(plotly.origin).parent / "package_data" / "plotly.min.js"],
        "labs.js": sorted(ASSETS.glob("js/*.js")),
        "labs.css": sorted(ASSETS.glob("css/*.css")),
        **{path.name: [path] for path in ASSETS.glob("*.*")},
        **{path.name: [path] for path in ASSETS.glob("fonts/*.woff2")},
    }


def read_asset(name: str) -> bytes | None:
    files = asset_files().get(name)
    return b"\n".join(path.read_bytes() for path in files) if files else None
