"""Island: its rules, proof, techniques and sentences."""

from .kernel import CONNECTING
from .kernel_connection import CONNECTION_RULE
