"""The dialog "Is it rigged?". It shows the seed's fingerprint, and after the round the seed."""
