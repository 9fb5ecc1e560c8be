"""The editor's work: building, curating and the workbench."""

from .building import build
from .curating import curate

__all__ = ["build", "curate"]
