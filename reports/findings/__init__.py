"""Charts that a designer should look at first."""
