"""`doctor`, on a folder that stands in for a Pi."""

import re
import shutil
import struct

from kiosk import KioskTest, sealed

CONFIG = "etc/snake-kiosk/snake-kiosk.conf"
STATE = "var/lib/snake-kiosk"
UNIT = "usr/local/lib/systemd/system/snake-kiosk.service"
ENABLED = "etc/systemd/system/multi-user.target.wants/snake-kiosk.service"
HDMI = "sys/class/drm/card1-HDMI-A-2"
KEYS = "sys/class/input/event1/device/capabilities/key"
STREAM = "proc/asound/card0/pcm0p/sub0/status"
SIZE = "sys/class/graphics/fb0/virtual_size"
BITS = "sys/class/graphics/fb0/bits_per_pixel"
MOUNTS = "proc/self/mounts"
ALL_KEYS = " ".join(["ffffffff"] * 12)  # has the arrows or the pad's buttons, at any word size
WORD, BTN_C = 8 * struct.calcsize("l"), 306
NUNCHUK_KEYS = f"{1 << BTN_C % WORD:x}" + " 0" * (BTN_C // WORD)
HEALTHY = {
    "boot/firmware/cmdline.txt": "", "proc/cmdline": "quiet\n",
    "dev/fb0": "", "dev/dri/card1": "", "sys/class/graphics/fb0/name": "vc4drmfb\n",
    "sys/class/drm/card1-HDMI-A-1/status": "disconnected\n",
    f"{HDMI}/status": "connected\n", f"{HDMI}/edid": "\0EDID",
    "sys/class/drm/card1-Writeback-1/status": "unknown\n",
    "sys/class/input/event0/device/id/bustype": "001e\n",
    "sys/class/input/event0/device/capabilities/key": ALL_KEYS,
    "sys/class/input/event1/device/name": "Stick\x1b[2J\n", KEYS: ALL_KEYS,
    "dev/snd/pcmC0D0p": "", STREAM: "state: RUNNING\n",
    "etc/group": "audio:x:29:pi\nvideo:x:44:pi\ninput:x:102:\n",
    "proc/7/comm": "snake-kiosk\n", "proc/7/cmdline": "snake-kiosk\0run\0--wait\0",
    "proc/7/status": "Uid:\t999\t999\t999\t999\nGroups:\t29 44 102 \n",
    "proc/8/comm": "snake-kiosk\n", "proc/8/cmdline": "snake-kiosk\0doctor\0",
    MOUNTS: "/dev/root / ext4 rw,errors=remount-ro 0 0\nnone /var/lib/snake tmpfs ro 0 0\n",
    CONFIG: "[sound]\nvolume = 40\n", UNIT: "", ENABLED: "",
}
# What is changed, with None for a file that is gone; the one fault; its cure.
FAULTS = [
    ({"dev/fb0": None}, "no /dev/fb0", "switch it on"),
    ({"dev/fb0": None, "dev/fb1": ""}, "no /dev/fb0", "device = /dev/fb1"),
    ({"dev/fb0": None, "dev/dri/card1": None}, "no /dev/fb0", "vc4-kms-v3d"),
    ({f"{HDMI}/status": "disconnected\n"}, "none is detected",
     "video=HDMI-A-1:1280x720@60D .* /boot/firmware/cmdline.txt"),
    ({f"{HDMI}/edid": "", "boot/firmware/cmdline.txt": None}, "HDMI-A-2 sends no EDID",
     "video=HDMI-A-2:.* /boot/cmdline.txt"),
    ({SIZE: "640,480\n", BITS: "8\n"}, "8-bit", "fbset -fb /dev/fb0 -depth 16"),
    ({SIZE: "128,64\n", BITS: "1\n"}, "128x64 pixels", "connect a monitor"),
    ({SIZE: "256,128\n", BITS: "1\n"}, "1-bit", "connect a monitor"),
    ({SIZE: "8,8\n", BITS: "16\n"}, "8x8 pixels", "connect a monitor"),
    ({SIZE: "160,128\n", BITS: "16\n", CONFIG: "[display]\nmargin_y = 5\n"}, "160x116", "margin_y"),
    ({f"{HDMI}/modes": "128x64\n", CONFIG: "[display]\ndevice = kms\n"}, "128x64", "colour panel"),
    ({"proc/9/comm": "labwc\n"}, "labwc holds", "multi-user.target"),
    ({"proc/9/comm": "plymouthd\n"}, "splash", "plymouth quit"),
    ({"etc/group": "audio:x:29:\nvideo:x:44:\n"}, "no group input", "addgroup --system input"),
    ({"proc/7/status": "Uid:\t44\nGroups:\t29 102\n"}, "not in the group video", "revert"),
    ({UNIT: None}, "pi is not in the group input", "adduser pi input"),
    ({KEYS: "4\n"}, "no gamepad", "plug one in"),
    ({"dev/snd/pcmC0D0p": None}, "no card", "dtparam=audio=on"),
    ({MOUNTS: "/dev/root / ext4 rw 0 0\n/dev/x /var ext4 ro 0 0\n"}, "read-only", "writable"),
    ({MOUNTS: "/dev/root / ext4 ro 0 0\nroot / overlay rw 0 0\n"}, "overlay", "raspi-config"),
    ({MOUNTS: f"none /{STATE} tmpfs rw 0 0\n"}, "in memory", "writable"),
    ({STATE: ""}, "not a folder", "move it"),
    ({f"{STATE}/scores": "rubbish"}, "no copy of .*scores", "backup"),
    ({CONFIG: "[sound]\n" + 3 * "volme = 4\n"}, r"line 2: .*\(3 times\)", "mend"),
    ({CONFIG: "[sound]\nvolme = 4\n"}, "line 2: .*volume", "mend"),
    ({"etc/snake-kiosk/levels/a.level": "rubbish"}, "levels/", "snake-kiosk check"),
    ({ENABLED: None}, "disabled", "enable --now"),
    ({"boot/snake-kiosk.off": ""}, "snake-kiosk.off", "rm /boot/snake-kiosk.off"),
    ({"boot/firmware/snake-kiosk.off.txt": ""}, "off.txt", "rm /boot/firmware/snake-kiosk.off.txt"),
    ({"etc/snake-kiosk/gpio.txt": "up = 40"}, "gpio.txt: line 1: .*GPIO 40", "mend"),
    ({"etc/snake-kiosk/gpio.txt": "up = 14", "run/snake-kiosk-gpio/report": "1 GPIO 14 is taken"},
     "gpio.txt: line 1: GPIO 14 is taken", "mend"),
    ({"etc/snake-kiosk/wifi.txt.txt": "country = UK"}, "wifi.txt.txt: line 1", "mend"),
    ({"etc/snake-kiosk/LOGO.PNG": "a JPEG file"}, "LOGO.PNG: .*PNG", "mend"),
    ({"proc/7/comm": None}, "not running", "systemctl start"),
]
HARMLESS = [
    {},
    {CONFIG: None},
    {f"etc/snake-kiosk/levels/{name}": "x" for name in ("._a.level", ".DS_Store", "Thumbs.db")},
    {KEYS: NUNCHUK_KEYS},
    {f"{HDMI}/edid": "", "proc/cmdline": "quiet video=HDMI-A-2:1280x720@60D\n"},
    {f"{HDMI}/status": "disconnected\n", "sys/class/drm/card1-Composite-1/status": "unknown\n"},
    {f"{HDMI}/status": "disconnected\n", "sys/class/graphics/fb0/name": "fb_ili9341\n"},
    {"dev/fb0": None, CONFIG: "[display]\ndevice = kms\n"},
    {"dev/snd/pcmC0D0p": None, CONFIG: "[sound]\ncard = none\n"},
    {STREAM: "closed\n"},
    {SIZE: "128,128\n", BITS: "16\n"},
    {SIZE: "8,8\n", BITS: "16\n", f"{HDMI}/modes": "1920x1080\n1280x720\n"},
    {"proc/7/status": "Uid:\t0\t0\t0\t0\nGroups:\t\n"},
    {MOUNTS: f"root / overlay rw 0 0\n/dev/x /{STATE} ext4 rw 0 0\n"},
]


class Doctor(KioskTest):
    def machine(self, changes):
        root = self.folder / "pi [1]"
        shutil.rmtree(root, ignore_errors=True)
        self.environment["SUDO_USER"] = "pi"
        for name, text in (HEALTHY | changes).items():
            if text is not None:
                self.write(root / name, text)
        return root

    def expect(self, root, fault, cure, *flags):
        result = self.kiosk("doctor", "--root", root, *flags)
        self.assertEqual(result.returncode, 1, result.stdout)
        self.assertRegex(result.stdout, rf"FAULT .*{fault}.*\n +cure: .*{cure}")
        self.assertEqual(len(re.findall("FAULT", result.stdout)), 1, result.stdout)

    def test_each_fault_is_named_alone_and_with_its_cure(self):
        for changes, fault, cure in FAULTS:
            with self.subTest(changes):
                self.expect(self.machine(changes), fault, cure)

    def test_what_works_is_no_fault(self):
        for changes in HARMLESS:
            with self.subTest(changes):
                output = self.succeeds("doctor", "--root", self.machine(changes))
                self.assertIn("controllers: Stick?[2J", output)
                self.assertIn("Nothing is wrong", output)

    def test_a_coin_cabinet_needs_a_code_and_its_switch(self):
        coins, device = "[coins]\nper_credit = 1\n", "sys/class/input/event1/device"
        output = self.succeeds("doctor", "--root", self.machine({CONFIG: coins}))
        self.assertRegex(output, r"(?s)note +coins: there is no stick code.*no coin switch")
        bar = {CONFIG: coins + "[cabinet]\ncode = UUDD\n", f"{device}/id/bustype": "0003\n",
               f"{device}/id/vendor": "0079\n", f"{device}/id/product": "0006\n",
               f"{STATE}/coin-switches": sealed("coin-switches", "slot 1 1 9 0003:0079:0006 u-1")}
        root = self.machine(bar | {f"{device}/phys": "u-1\n"})
        self.assertNotRegex(self.succeeds("doctor", "--root", root), "note +coins")
        self.expect(self.machine(bar | {f"{device}/phys": "u-2\n"}), "not plugged in", "same port")

    def test_a_touch_screen_is_a_controller_and_a_touchpad_is_not(self):
        def only_device(*keys):
            bits, width = sum(1 << key for key in keys), 8 * struct.calcsize("l")
            words = [f"{bits >> at & (1 << width) - 1:x}" for at in range(0, 384, width)]
            return self.machine({KEYS: " ".join(reversed(words)),
                                 KEYS.replace("/key", "/abs"): "1000003\n"})
        touch, finger = 0x14a, 0x145
        self.assertIn("(a touch screen)", self.succeeds("doctor", "--root", only_device(touch)))
        self.expect(only_device(touch, finger), "no gamepad", "plug one in")

    def test_a_masked_unit(self):
        root = self.machine({})
        (root / "etc/systemd/system/snake-kiosk.service").symlink_to("/dev/null")
        self.expect(root, "masked", "unmask")

    def test_a_folder_that_its_owner_cannot_write(self):
        root = self.machine({})
        (root / STATE / "replays").mkdir(0o555, parents=True)
        self.expect(root, "may not use", "chown")

    def test_paths_that_are_named(self):
        root = self.machine({"file": ""})
        self.expect(root, "cannot read /lost.conf", "text file", "--config", "/lost.conf")
        self.expect(root, "/file is not a folder", "move it", "--state", "/file")
        self.fails(1, "no etc/", "doctor", "--root", root / "dev")
