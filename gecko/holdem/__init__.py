"""Texas hold'em: cards, hand values, ranges, equity and potential."""
