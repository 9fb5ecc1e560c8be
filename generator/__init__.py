"""Makes charts of an exact grade."""
