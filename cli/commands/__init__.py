"""One module a command, named after it (`import_` for `import`).

Each has a function `command`, whose docstring is its help, and `EXAMPLES`, a tuple of whole command lines.
A command imports any layer above `packs` inside its function, so that `--help` comes up at once.
"""
