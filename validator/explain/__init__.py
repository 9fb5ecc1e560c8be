"""Turns the kernel's findings into a solve that a person can follow."""
