"""The statistics of a pack, and the verdict on it."""
