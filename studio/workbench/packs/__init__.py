"""The packs that the studio has open, and what the page does to them."""
