"""Running and marking a student's file, for the terminal and the lab. It stays in English."""
