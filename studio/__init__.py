"""The editor's work: building, curating and the workbench."""
