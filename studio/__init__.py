"""The editor's work: building, curating, publishing and the workbench."""

from .building import build
from .curating import curate
from .publishing import publish

__all__ = ["build", "curate", "publish"]
