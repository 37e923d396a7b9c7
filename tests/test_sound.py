"""What the real game plays, recorded from a private sound server."""
import contextlib
import pathlib
import signal
import tempfile

import pytest
from desk import until
from pulse import Pulse, strongest

STEP, AGAIN, MISS, COUNT, GO, SECOND_STAR, WIN, LOSS, DICE, CHIP = PITCHES = 880, 660, 220, 523.25, 1046.5, 1318.51, 783.99, 261.63, 1150, 2300


@pytest.fixture
def pulse():
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Pulse(pathlib.Path(folder))) as pulse:
        pulse.record()
        yield pulse


def test_steps_misses_and_stars_are_heard(game, pulse, data, prefer):
    (data / "trace.txt").write_text("###\n")
    prefer(speed="step")
    play = game("--play", env=pulse.env)
    assert pulse.silence(0.3)
    for key, pitch in ("Right", STEP), ("Down", MISS), ("Up", AGAIN):
        play.key(key)
        assert strongest(pulse.listen(), *PITCHES) == pitch
    play.key("Right")
    one_star = pulse.listen()
    assert strongest(one_star, *PITCHES) == GO
    play.advance(400)
    play.key("Return")
    assert pulse.silence(0.3)
    play.key("r", "Right")
    pulse.listen()
    play.key("Right")
    assert strongest(pulse.listen(), SECOND_STAR, STEP, WIN) == SECOND_STAR


def test_the_countdown_is_heard(game, pulse):
    play = game(env=pulse.env)
    play.key("ctrl+r", "Return")
    for pitch in COUNT, COUNT, COUNT, GO:
        assert strongest(pulse.listen(), *PITCHES) == pitch
        play.advance(1000)
    assert pulse.silence(0.3)


def test_dice_wins_losses_and_chips_are_heard(game, pulse):
    play = game("--seed", "3", env=pulse.env)
    outcomes = set()
    while len(outcomes) < 3:
        play.key("Return")
        sound = pulse.listen()
        words = " ".join(play.names())
        outcome = WIN if "You win" in words else LOSS if "You lose" in words else DICE
        assert strongest(sound, WIN, LOSS, DICE) == outcome
        outcomes.add(outcome)
    play.menu("Craps", "Casino Table")
    play.key("space")
    assert strongest(pulse.listen(), *PITCHES) == CHIP


def test_the_switch_mutes_and_is_remembered(game, pulse):
    play = game("--play", env=pulse.env)
    play.key("Right")
    pulse.listen()
    play.menu("Game", "Sound")
    play.key("Return", "Down")
    assert pulse.silence(0.5)
    play.stop()

    again = game("--play", env=pulse.env)
    again.key("Return", "Down")
    assert pulse.silence(0.5)
    assert "gsound" not in pathlib.Path(f"/proc/{again.pid}/maps").read_text()
    again.key("F9")
    assert strongest(pulse.listen(), *PITCHES) == CHIP


def test_a_switch_typed_by_hand_mutes_in_any_case(game, pulse, prefer):
    prefer(sound="False")
    game(env=pulse.env).key("Return")
    assert pulse.silence(0.5)


@pytest.mark.parametrize("fault", [signal.SIGSTOP, signal.SIGKILL])
@pytest.mark.parametrize("connected", [False, True])
def test_a_stalled_or_missing_server_holds_nothing_up(game, pulse, data, fault, connected):
    (data / "trace.txt").write_text("#" * 20)
    play = game("--play", env=pulse.env)
    if connected:
        play.key("Return")
        pulse.listen()
    pulse.server.send_signal(fault)
    play.steer("R" * 19)
    play.sees("200.0 in 19 moves and 3.6 s")
    play.key("ctrl+q")
    assert play.ended() == 0
    until(lambda: "PET" in (data / "score.txt").read_text())
