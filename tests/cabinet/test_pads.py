"""Every simulated device through the kernel, udev and the daemon, as `inputs` tells of it."""

import json
import shutil

from controllers import ENCODER, KEYBOARD, PROFILES, XBOX, ControllerTest, hands_on
from harness import FOLDER, HERE, cabinet, wait_until

DAEMON = "$(systemctl show --value -p MainPID snake-kiosk)"
CONFIG = "/etc/snake-kiosk/snake-kiosk.conf"
DATABASE = "/etc/snake-kiosk/gamecontrollerdb.txt"
N64 = HERE.parent / "pads/with-database/raphnet-n64-289b-0061.json"
N64_LINE = ("030000009b2800006100000001010000,N64,a:b0,b:b1,start:b3,dpup:b10,dpdown:b11,"
            "dpleft:b12,dpright:b13,platform:Linux,")
IGNORED = {
    "dualshock3-054c-0268-motion": "a motion sensor",
    "dualshock4-054c-09cc-motion": "a motion sensor",
    "dualshock4-054c-09cc-touchpad": "a touchpad or pen tablet",
    "pi-hdmi-cec": "a television's remote control (HDMI-CEC)",
}


def swing_idle_axes(hands, label, profile):
    for end in ("min", "max", "rest"):
        frame = " ".join(f"{axis}={profile['abs'][axis][end]}"
                         for axis in profile["must_not_steer"])
        hands.call("emit", label=label, frame=frame)


class Devices(ControllerTest):
    def check_controls(self, hands, controls):
        seats = {False: set(), True: set()}
        if "confirm" in controls:  # until it has a seat, the one on offer changes as games end
            hands.tap("pad", "confirm")
        for control, ways in controls.items():
            for way in range(len(ways)):
                seat, action = hands.tap("pad", f"{control}:{way}").split()
                self.assertEqual(action, control.removeprefix("p2-"), ways[way])
                seats[control.startswith("p2-")].add(seat)
        self.assertEqual(len(seats[False]), 1, seats)
        self.assertLessEqual(len(seats[True]), 1, seats)
        self.assertFalse(seats[False] & seats[True])

    def test_every_device_is_plugged_pressed_in_every_way_and_pulled(self):
        with hands_on() as hands:
            for name in sorted(PROFILES.keys() - IGNORED.keys()):
                with self.subTest(name):
                    hands.plug(name)
                    swing_idle_axes(hands, "pad", PROFILES[name])
                    self.check_controls(hands, PROFILES[name]["controls"])
                    held = hands.hold("pad", "up")
                    hands.disconnect("pad")
                    hands.expect(f"{held} released .+")
                    hands.expect("removed .+")

    def test_slow_a_line_of_the_database_counts_from_the_next_reload(self):
        def mapping():
            devices = json.loads(hands.sh("snake-kiosk inputs --json"))["devices"]
            return [(d["mapping"], d["mapping_line"]) for d in devices if d["path"] == path]
        self.addCleanup(cabinet.sh, f"rm -f {DATABASE}; systemctl reload snake-kiosk")
        pad = json.loads(N64.read_text())
        (FOLDER / "swap/pads.txt").write_text(f"# Mine\r\n{N64_LINE}\r\n", encoding="utf-16")
        with hands_on() as hands:
            path = hands.connect(pad, "pad")
            hands.expect("added .+; mapping: guess")
            self.assertEqual(hands.tap("pad", "up"), "p1 select")
            hands.sh(f"install -Dm 644 /swap/pads.txt {DATABASE}; systemctl reload snake-kiosk")
            wait_until(mapping, lambda found: found == [("database", 2)])
            self.check_controls(hands, pad["controls"])
            hands.pull()
            hands.connect(pad, "pad")
            hands.expect("added .+; mapping: database")

    def test_devices_without_controls_are_ignored(self):
        self.assertEqual({name for name in PROFILES if not PROFILES[name]["controls"]},
                         IGNORED.keys())
        with hands_on() as hands:
            reasons = {hands.connect(PROFILES[name], name): why for name, why in IGNORED.items()}
            wait_until(lambda: {d["path"]: d["ignored"] for d in hands.status()["devices"]},
                       lambda listed: reasons.items() <= listed.items())
            for name in IGNORED:
                swing_idle_axes(hands, name, PROFILES[name])
            for frame in ("KEY_UP=1", "KEY_UP=0", "KEY_ENTER=1", "KEY_ENTER=0"):
                hands.call("emit", label="pi-hdmi-cec", frame=frame)
            hands.plug(XBOX)  # its line must be the first
            self.assertEqual(hands.tap("pad", "confirm"), "p1 confirm")

    def test_slow_200_plug_cycles_leak_no_descriptor(self):
        def descriptors():
            return cabinet.sh(f"echo {DAEMON}; ls /proc/{DAEMON}/fd | wc -l").split()
        shutil.copy(HERE / "plug_cycles.py", FOLDER / "swap")
        before = wait_until(descriptors, lambda seen: seen == descriptors())
        self.assertEqual(cabinet.sh("python3 /swap/plug_cycles.py 20"), "200")
        wait_until(descriptors, lambda after: after == before)

    def test_an_overflowed_queue_ends_in_the_true_state(self):
        with hands_on() as hands:
            hands.plug(XBOX)
            hands.hold("pad", "up")
            daemon = hands.sh(f"echo {DAEMON}")
            hands.sh(f"kill -STOP {daemon}")
            try:
                hands.call("release", label="pad", control="up")
                # This tap would show, had the kernel dropped nothing.
                hands.call("press", label="pad", controls=["start"], gap=0.06)
                hands.call("hold", label="pad", control="select")
                hands.call("emit", label="pad", frame="ABS_Z=255 ABS_Z=0 " * 1000)
            finally:
                hands.sh(f"kill -CONT {daemon}")
            self.assertCountEqual([hands.line().split()[1:3] for _ in range(2)],
                                  [["up", "released"], ["select", "pressed"]])
            self.assertEqual(hands.release("pad", "select"), "p1 select")
            self.assertEqual(hands.tap("pad", "left"), "p1 left")

    def test_slow_the_config_file_chooses_wasd(self):
        self.addCleanup(cabinet.sh, f"rm {CONFIG}; [ ! -e /root/kept ] || mv /root/kept {CONFIG}")
        cabinet.sh(f"mkdir -p $(dirname {CONFIG}); [ ! -e {CONFIG} ] || mv {CONFIG} /root/kept; "
                   f"printf '[input]\\nlayout = wasd\\n' >{CONFIG}; systemctl restart snake-kiosk")
        wait_until(cabinet.status)
        keys = {"KEY_W": "up", "KEY_A": "left", "KEY_S": "down", "KEY_D": "right", "KEY_UP": "up"}
        with hands_on() as hands:
            hands.plug(KEYBOARD)
            for frame in ("KEY_R=1", "KEY_R=0"):  # player 2's up, which must give no line
                hands.call("emit", label="pad", frame=frame)
            for key, action in keys.items():
                for value, edge in ((1, "pressed"), (0, "released")):
                    hands.call("emit", label="pad", frame=f"{key}={value}")
                    hands.expect(f"p1 {action} {edge} Logitech USB Keyboard")

    def test_slow_inputs_reads_the_devices_itself_when_no_daemon_runs(self):
        with hands_on() as hands:
            hands.plug(ENCODER, "stick", "usb-1.2/input0")
            hands.tap("stick", "confirm")
            self.wait_for(hands, saving=False)
            hands.sh("systemctl stop snake-kiosk")
            for name in (XBOX, KEYBOARD, "dualshock4-054c-09cc-motion"):
                hands.connect(PROFILES[name], name)
        with hands_on() as hands:
            self.assertLessEqual({
                '"DragonRise Inc.   Generic   USB  Joystick": libevdev, seat p1; mapping: quirk',
                '"Microsoft X-Box 360 pad": libevdev, seat p2 once a button is used; '
                "mapping: driver",
                '"Logitech USB Keyboard": libinput, seat p2 once a button is used; mapping: keys',
                '"Sony Interactive Entertainment Wireless Controller Motion Sensors": '
                "ignored: a motion sensor",
            }, {line.split(" ", 1)[1] for line in hands.listing}, hands.listing)
            self.assertEqual(hands.tap("stick", "left"), "p1 left")
            self.assertEqual(hands.tap(XBOX, "start"), "p2 start")
            self.assertEqual(hands.tap(KEYBOARD, "up"), "p3 up")
            hands.pull(XBOX)
            self.assertEqual(hands.plug(XBOX), "Microsoft X-Box 360 pad")
