"""The window tests' own means: they must see a program, or a helper, fail."""
import signal

import pytest
from desk import CommandFailed


@pytest.mark.parametrize("act", [lambda play: play.key("t"), lambda play: play.advance(1), lambda play: play.stop()], ids=["key", "advance", "stop"])
def test_a_crash_fails_whatever_comes_next(game, desk, act):
    play = game(env={"ASAN_OPTIONS": "detect_leaks=0:handle_segv=0"})
    play.process.send_signal(signal.SIGSEGV)
    with pytest.raises(AssertionError, match="exited with -11"):
        act(play)
    play.expected = -signal.SIGSEGV


def test_a_failed_helper_fails_the_test(desk):
    with pytest.raises(CommandFailed, match="setxkbmap exited"):
        desk.run("setxkbmap", "no-such-layout")
