"""The notation of ranges: reading it as people and their tools write it, and printing it."""
