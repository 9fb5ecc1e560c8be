"""Island in print."""
