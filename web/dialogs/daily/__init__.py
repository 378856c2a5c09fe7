"""The daily ten's dialog: play a ten, see and share its score, or pick a day from the calendar."""
