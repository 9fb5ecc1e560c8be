"""The designer's report, and packs on their way out: booklets, pictures, links and figures."""

from .booklet.options import Booklet
from .exports.formats import export
from .page.writing import write_report

__all__ = ["Booklet", "export", "write_report"]
