"""Probability on the standard library alone, so that its pages never download NumPy."""
