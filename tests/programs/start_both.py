"""Starts both programs of a build that has no tests, and sees that each shows its window, takes a key and quits cleanly."""
import pathlib
import tempfile

from desk import Desk, Program

with tempfile.TemporaryDirectory() as home:
    desk = Desk(pathlib.Path(home))
    del desk.env["FONTCONFIG_FILE"]  # It is made with the tests.
    try:
        for name, key, words in ("rolltrace", "Return", "The values of the dice"), ("rolltrace-editor", "F5", "Back"):
            program = Program(desk, name, [], pathlib.Path(home), clocked=False)
            try:
                program.key(key)
                program.sees(words)
            finally:
                assert program.stop() == ""
    finally:
        desk.close()
print("2 passed, 0 failed")
