"""What builds parts of the project. None of it is installed."""
