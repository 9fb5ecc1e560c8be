"""Packs on their way out: as a site, a booklet, pictures, links, files and figures."""

from .penpa import penpa_link
