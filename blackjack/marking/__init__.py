"""Running and marking a student's file, for the terminal and the lab. Its messages are in English.

A student's code can change anything in the Python that runs it, and nothing here undoes that.
Every run must therefore have a Python of its own: the terminal starts a process for each file, and
the lab starts a worker.

    submissions.py   which files get a row, and the copy on which each is run
    source.py        reading and compiling one file
    program.py       running a program, with console.py and environment.py around it
    advice.py        explaining an error to a beginner
    strategy.py      scoring a strategy
    game/            checking a student's own game, and playing it
    marks.py         the two assignments, and their marks as a table
    gradebook.py     the marks as CSV
"""
