"""Is it rigged? The seed's fingerprint during a round; the seed and the deck after it."""
