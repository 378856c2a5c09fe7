"""Teaching: the coach, the grading of rounds, the course and its drills."""
