"""Scripts that build, test and measure the project."""
