"""Island: its rules, proof, techniques and sentences."""

from .kernel_connection import CONNECTION_RULE
