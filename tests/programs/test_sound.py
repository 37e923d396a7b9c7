"""What the real game plays. A sound that should not have been played fails the next check of what was heard."""
import pytest
from desk import until
from speakers import Speakers, strongest

STEP, AGAIN, MISS, COUNT, GO, SECOND_STAR, WIN, LOSS, DICE, CHIP = PITCHES = 880, 660, 220, 523.25, 1046.5, 1318.51, 783.99, 261.63, 1150, 2300


@pytest.fixture
def speakers(tmp_path):
    return Speakers(tmp_path)


def hears(speakers, *pitches):
    assert sorted(strongest(sound, *PITCHES) for sound in speakers.take(len(pitches))) == sorted(pitches)


def test_steps_misses_and_stars_are_heard(game, speakers, data, prefer):
    (data / "trace.txt").write_text("###\n")
    prefer(speed="step")
    play = game("--play", env=speakers.env)
    for key, pitch in ("Right", STEP), ("Down", MISS), ("Up", AGAIN):
        play.key(key)
        hears(speakers, pitch)
    play.key("Right")
    hears(speakers, STEP, GO)
    play.advance(400)
    play.key("r", "Right")
    hears(speakers, STEP)
    play.key("Right")
    assert {strongest(sound, SECOND_STAR, STEP, WIN) for sound in speakers.take(2)} == {STEP, SECOND_STAR}


def test_the_countdown_is_heard(game, speakers, two_racers):
    play = game(env=speakers.env)
    play.key("ctrl+r", "Return")
    for pitch in COUNT, COUNT, COUNT, GO:
        hears(speakers, pitch)
        play.advance(1000)
    play.key("Right")
    hears(speakers, STEP)


def test_dice_wins_losses_and_chips_are_heard(game, speakers):
    play = game("--seed", "3", env=speakers.env)
    outcomes = set()
    while outcomes != {(), (WIN,), (LOSS,)}:
        play.key("Return")
        words = " ".join(play.names())
        outcome = (WIN,) if "You win" in words else (LOSS,) if "You lose" in words else ()
        hears(speakers, DICE, *outcome)
        outcomes.add(outcome)
    play.menu("Craps", "Casino Table")
    play.key("space")
    hears(speakers, CHIP)


def test_the_switch_mutes_and_is_remembered(game, speakers):
    play = game("--play", env=speakers.env)
    play.key("Right")
    hears(speakers, STEP)
    play.menu("Game", "Sound")
    play.key("Return", "Down")
    play.stop()

    again = game("--play", env=speakers.env)
    again.key("Return", "Down")
    again.key("F9")
    hears(speakers, CHIP)


def test_a_switch_typed_by_hand_mutes_in_any_case(game, speakers, prefer):
    prefer(sound="False")
    game(env=speakers.env).key("Return", "F9")
    hears(speakers, CHIP)


@pytest.mark.parametrize("fault", [Speakers.stall, Speakers.vanish])
@pytest.mark.parametrize("connected", [False, True])
def test_a_stalled_or_missing_device_holds_nothing_up(game, speakers, data, fault, connected):
    (data / "trace.txt").write_text("#" * 20)
    play = game("--play", "--seed", "3", env=speakers.env)
    if connected:
        play.key("Return")
        speakers.take(1)
    fault(speakers)
    play.steer("R" * 19)
    play.sees("200.0 in 19 moves and 3.6 s")
    play.key("ctrl+q")
    assert play.ended() == 0
    until(lambda: "PET" in (data / "score.txt").read_text())
    assert not any(speakers.folder.iterdir())
    play.errors.write_text("".join(line for line in play.errors.read_text().splitlines(True) if not line.startswith("ALSA lib")))
