"""The reproducibility bundle of the randomizer article."""
