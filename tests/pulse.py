"""A private PulseAudio, and a recording of what is played on it."""
import array
import math
import subprocess
import threading

from desk import until

RATE = 16000


class Pulse:
    def __init__(self, folder):
        self.env = {"PULSE_SERVER": f"unix:{folder}/socket", "CANBERRA_DRIVER": "pulse"}
        self.folder = folder
        self.own = self.env | {"PATH": "/usr/bin:/bin", "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder), "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
        self.server = subprocess.Popen(["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no",
                                        "--high-priority=no", "-L", "module-null-sink sink_name=out norewinds=1",
                                        "-L", f"module-native-protocol-unix socket={folder}/socket auth-anonymous=1"], env=self.own, stderr=subprocess.DEVNULL)
        self.processes = [self.server]

    def record(self):
        until((self.folder / "socket").exists, "the sound server")
        self.recorder = subprocess.Popen(["parec", "-d", "out.monitor", "--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20"],
                                         env=self.own, stdout=subprocess.PIPE)
        self.processes.append(self.recorder)
        self.samples = array.array("h")
        self.heard = 0
        threading.Thread(target=self._take, daemon=True).start()
        until(lambda: self.samples, "the recording")

    def _take(self):
        while chunk := self.recorder.stdout.read(320):
            self.samples.frombytes(chunk)

    def silence(self, seconds):
        """Whether so much more of the recording, with all since the last sound, is silent."""
        end = len(self.samples) + int(seconds * RATE)
        until(lambda: len(self.samples) > end)
        return not any(self.samples[self.heard:])

    def listen(self):
        """Waits for a sound and for its end, and returns it."""
        until(lambda: any(self.samples[self.heard:]), "a sound")
        until(lambda: not any(self.samples[-RATE // 4:]), "silence")
        start, self.heard = self.heard, len(self.samples)
        return self.samples[start:self.heard]

    def close(self):
        for process in reversed(self.processes):
            process.kill()
            process.wait()


def strongest(sound, *pitches):
    """Which of the pitches, in hertz, the sound has most of."""
    def strength(hertz):
        turn = 2 * math.pi * hertz / RATE
        return abs(sum(sample * complex(math.cos(turn * at), math.sin(turn * at)) for at, sample in enumerate(sound) if sample))

    return max(pitches, key=strength)
