"""Records what a program plays, with no sound server.

GSound is told to use ALSA, and ALSA is given a device that saves each sound's samples in a file.
"""
import array
import cmath
import os

from desk import until

RATE = 44100


class Speakers:
    def __init__(self, folder):
        self.folder = folder / "sounds"
        self.folder.mkdir()
        self.device = folder / "alsa.conf"
        self.env = {"CANBERRA_DRIVER": "alsa", "ALSA_CONFIG_PATH": str(self.device), "SOUNDS": str(self.folder)}
        self.work()

    def work(self):
        self.device.unlink(missing_ok=True)
        self.device.write_text("""pcm.default { type file slave.pcm { type null } format raw
                                  file '|cd "$SOUNDS" && cat >$$.part && mv $$.part $$.raw' }""")

    def stall(self):
        """Makes each call to GSound wait for ever, as a hung sound server does.

        ALSA reads its settings again when the file has a new inode, so the pipe is made while the old file still has its own."""
        os.mkfifo(pipe := self.device.with_suffix(".pipe"))
        pipe.replace(self.device)

    def vanish(self):
        self.device.unlink()

    def take(self, count):
        """Waits until exactly so many sounds have been played since the last call, and returns their samples."""
        until(lambda: len(list(self.folder.glob("*.raw"))) >= count, f"{count} sounds")
        paths = list(self.folder.iterdir())
        assert len(paths) == count
        sounds = [array.array("h", path.read_bytes()) for path in paths]
        for path in paths:
            path.unlink()
        return sounds


def strongest(sound, *pitches):
    """Which of the pitches, in hertz, the sound has most of."""
    def strength(hertz):
        return abs(sum(sound[at] * cmath.exp(2j * cmath.pi * hertz * at / RATE) for at in range(0, len(sound), 3)))

    return max(pitches, key=strength)
