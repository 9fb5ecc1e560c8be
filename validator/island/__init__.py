"""Island: its rules, proof, techniques and sentences."""
