"""All that only the page needs: the session and its modes, the record, and saving."""
