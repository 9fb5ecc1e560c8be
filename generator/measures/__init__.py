"""What the floors measure, for the search to steer by and for the report to show."""
