"""A publication: the folder that holds a daily site's whole state, and the one command that keeps it going."""

from .folder import is_publication, site_source
from .run import publish
