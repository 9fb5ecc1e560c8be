"""What, beside an order, decides the chart that comes of it."""

import hashlib
import platform
from functools import cache
from importlib.metadata import version
from pathlib import Path

from chartwright import packs, validator


def made_with() -> dict[str, str]:
    """The versions and platform, as a pack records them."""
    return {
        **{package: version(package) for package in ("chartwright", "ortools", "numpy", "numba")},
        "python": ".".join(platform.python_version_tuple()[:2]),
        "platform": f"{platform.system()} {platform.machine()}",
    }


@cache
def provenance() -> dict[str, str]:
    """Work may be mixed only between processes that agree on all of this. Source changes between versions too."""
    digest = hashlib.sha256()
    for folder in (Path(__file__).parent, Path(packs.__file__).parent, Path(validator.__file__).parent):
        for path in sorted(folder.rglob("*.py")):
            digest.update(path.read_bytes())
    return {**made_with(), "source": digest.hexdigest()[:16]}
