"""What the speaker plays, and what the sound thread does when there is nothing to play."""

import re
from array import array
from itertools import groupby

from harness import FOLDER, CabinetTest, cabinet, wait_until

RATE = 48000
WINDOW = RATE // 50
CONFIG = "/etc/snake-kiosk/snake-kiosk.conf"
DRIVER = "/sys/bus/pci/drivers/snd_hda_intel"
SERVICE = "/proc/$(systemctl show -P MainPID snake-kiosk)"
# Each effect's last note: its pitch in hertz, and the part of a cycle that its pulse is high.
TONES = {"count": (523, 0.5), "go": (1047, 0.5), "eat": (1047, 0.25)}


class Recording:
    """The left channel of what the speaker plays from now on."""

    def __init__(self):
        self.start = 0
        self.start = len(self.samples())

    def samples(self):
        data = (FOLDER / "speaker.wav").read_bytes()[44:]
        return array("h", data[:len(data) // 4 * 4])[2 * self.start::2]

    def peak(self):
        return max(map(abs, self.samples()), default=0)

    def sounds(self):
        samples = self.samples()
        names = (name_of(samples[at:at + WINDOW]) for at in range(0, len(samples), WINDOW))
        return " ".join(name for name, _ in groupby(filter(None, names)))


def name_of(window):
    rises = [i for i in range(1, len(window)) if window[i - 1] <= 0 < window[i]]
    cycles = [after - before for before, after in zip(rises, rises[1:])]
    if len(cycles) < 8 or max(window) < 2000:
        return None
    if len(cycles) > 30 and max(cycles) > 4 * min(cycles):
        return "noise"
    pitch = RATE * len(cycles) / sum(cycles)
    high = sum(sample > 0 for sample in window[rises[0]:rises[-1]]) / sum(cycles)
    return next((name for name, (hertz, duty) in TONES.items()
                 if abs(pitch / hertz - 1) < 0.02 and abs(high - duty) < 0.05), None)


def log():
    run = "$(systemctl show -P InvocationID snake-kiosk)"
    return cabinet.sh(f"journalctl --sync; journalctl -o cat _SYSTEMD_INVOCATION_ID={run}")


def wait_for_log(text):
    wait_until(log, lambda lines: text in lines)


def wake_ups():
    return cabinet.sh(f"grep ctxt $(dirname $(grep -lx sound {SERVICE}/task/*/comm))/status")


def open_cards():
    return cabinet.sh(f"ls -l {SERVICE}/fd | grep -c /dev/snd/pcm", check=False)


class Sound(CabinetTest):
    def restart_with(self, *settings):
        self.addCleanup(cabinet.sh, f"rm -f {CONFIG}")
        cabinet.sh(f"mkdir -p $(dirname {CONFIG}) && printf '%s\\n' [sound] {' '.join(settings)} "
                   f">{CONFIG} && systemctl restart snake-kiosk")
        cabinet.wait_for_title()

    def test_a_game_is_heard_in_order_between_silences(self):
        self.restart_with("volume=100", "music=off")
        wait_for_log("sound plays on sysdefault:CARD=Intel")
        heard = Recording()
        wait_until(lambda: len(heard.samples()) > RATE // 2)
        self.assertEqual(heard.peak(), 0)

        cabinet.start_game("keyboard")
        cabinet.wait_for(scene="over")
        wait_until(lambda: not any(heard.samples()[-RATE:]))
        self.assertRegex(heard.sounds(), "^count go .*eat .*noise")
        self.assertIn(heard.peak(), range(4000, 32767))

    def test_slow_a_card_that_appears_later_plays_the_tune(self):
        slot = cabinet.sh(f"basename {DRIVER}/0000:*")
        self.addCleanup(cabinet.sh, f"echo {slot} >{DRIVER}/bind", check=False)
        cabinet.sh(f"echo {slot} >{DRIVER}/unbind")
        wait_for_log("no sound card")
        self.restart_with("attract=on")
        wait_for_log("no sound card")
        before = wake_ups()
        cabinet.sh("sleep 1")
        self.assertEqual(wake_ups(), before)

        heard = Recording()
        cabinet.sh(f"echo {slot} >{DRIVER}/bind")
        wait_until(heard.peak, lambda peak: peak > 1000)
        self.assertEqual(re.findall("no sound card|sound plays|ALSA", log()),
                         ["no sound card", "sound plays"])

    def test_at_volume_0_the_card_stays_closed_and_the_thread_asleep(self):
        self.restart_with("volume=0")
        before = wake_ups()
        cabinet.press("keyboard", "confirm")
        cabinet.wait_for(scene="menu")
        self.assertEqual((open_cards(), wake_ups()), ("0", before))

    def test_slow_a_wrong_name_is_reported_in_one_line(self):
        self.restart_with("card=trumpet")
        wait_for_log("cannot play sound on trumpet")
        self.assertEqual(log().count("trumpet"), 1)
