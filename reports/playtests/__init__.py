"""What playtests say of the charts and their grades."""
