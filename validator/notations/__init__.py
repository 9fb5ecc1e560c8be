"""The ways to write a chart down: links, pzprv3 files, text grids, pictures and JSON."""
