"""All that the layers above may import from here, besides the public names. None of it is public."""
