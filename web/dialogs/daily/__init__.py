"""The daily ten: start one, carry on, or see and share its score; and a calendar of past ones."""
