"""The sentences that only the page says."""
