"""Chained Block: its rules, proof, techniques and sentences."""
