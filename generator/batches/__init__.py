"""From recipes to packs: slots, the workers that fill them, and the checkpoint."""
