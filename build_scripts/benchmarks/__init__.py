"""Benchmarks: each times Gecko beside its peers, in one run."""
