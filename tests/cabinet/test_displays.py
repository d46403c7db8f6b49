"""Displays come late, go, and are replaced. The picture returns, and a game waits for it."""

import re
import struct

from display_checks import (LOCKED, MAIN_PID, THIS_START, DisplayTest, console_modes, restarts,
                            wait_for_display, wait_for_game_on_monitor, wait_for_signal,
                            wait_for_text_on_monitor, wait_for_true_picture)
from harness import cabinet, wait_until
from owner import SWAP, screenshot

DRIVER = "/sys/bus/pci/drivers/bochs-drm"
UNBIND, BIND = (f"echo 0000:00:01.0 >{DRIVER}/{verb}" for verb in ("unbind", "bind"))


def choose(device, **shown):
    cabinet.sh(f"snake-kiosk config set display.device {device}")
    return wait_for_display(**shown)


def calls(names):
    """What the game's threads ask of the kernel in two seconds."""
    return cabinet.sh(f"timeout 2 strace -q -f -e trace={names} -p {MAIN_PID}", check=False)


class EitherBackEnd:
    def test_a_console_switch_and_back(self):
        self.addCleanup(cabinet.sh, "chvt 1")
        self.start_gentle_game()
        cabinet.sh("chvt 9 && echo another console >/dev/tty9")
        wait_for_text_on_monitor()
        cabinet.sh("chvt 1")
        self.expect_the_paused_game()

    def test_slow_a_display_that_goes_and_returns(self):
        self.addCleanup(cabinet.sh, f"test -e /dev/fb0 || {BIND}")
        self.start_gentle_game()
        cabinet.sh(UNBIND)
        cabinet.wait_for(display=None, scene="pause")
        cabinet.sh(BIND)
        wait_for_display(backend=self.backend)
        self.expect_the_paused_game()
        self.assertNotIn("permission denied", cabinet.sh(THIS_START))


class Framebuffer(EitherBackEnd, DisplayTest):
    backend = "fbdev"

    def test_slow_a_small_panel_with_blue_first(self):
        def panel_is_true():
            meant = screenshot().data
            cabinet.sh("head -c 153600 /dev/fb1 >/swap/panel")
            shown = struct.iter_unpack("<H", (SWAP / "panel").read_bytes())
            return all(abs((pixel >> shift & mask) * 255 // mask - level) <= 8
                       for (pixel,), rgb in zip(shown, struct.iter_unpack("3B", meant), strict=True)
                       for level, (shift, mask) in zip(rgb, ((0, 31), (5, 63), (11, 31))))

        self.addCleanup(cabinet.sh, "systemctl stop snake-kiosk && modprobe -r vfb")
        self.start_gentle_game()
        cabinet.sh("snake-kiosk config set display.device /dev/fb1")
        cabinet.wait_for(scene="pause")
        wait_for_display(device="/dev/fb0")  # stands in
        cabinet.sh("modprobe vfb vfb_enable=1 videomemorysize=16777216 && "
                   "fbset -fb /dev/fb1 -g 320 240 320 240 32")
        cabinet.sh("udevadm trigger /dev/fb1")
        wait_for_display(device="/dev/fb1", width=320, height=240, bits_per_pixel=32)
        cabinet.sh("fbset -fb /dev/fb1 -g 320 240 320 240 16 -rgba 5/0,6/5,5/11,0/0")
        wait_for_display(device="/dev/fb1", bits_per_pixel=16)
        wait_until(panel_is_true)
        self.assertEqual(cabinet.status()["scene"], "pause")

    def test_slow_the_cure_that_doctor_gives_for_a_palette_works(self):
        self.addCleanup(cabinet.sh, "systemctl stop snake-kiosk && modprobe -r vfb")
        cabinet.sh("modprobe vfb vfb_enable=1 videomemorysize=16777216 && "
                   "fbset -fb /dev/fb1 -g 640 480 640 480 8 && "
                   "snake-kiosk config set display.device /dev/fb1")
        cure = re.search(r"8-bit.*\n +cure: run 'sudo (.*?)'",
                         cabinet.sh("snake-kiosk doctor || true"))
        self.assertIsNotNone(cure)
        wait_for_display(device="/dev/fb0")  # stands in
        cabinet.sh(cure[1] + " && systemctl restart snake-kiosk")
        wait_for_display(device="/dev/fb1", bits_per_pixel=16)
        self.assertNotIn("8-bit", cabinet.sh("snake-kiosk doctor || true"))


class Kms(EitherBackEnd, DisplayTest):
    backend = "kms"

    def setUp(self):
        super().setUp()
        choose("kms", backend="kms")

    def test_pages_take_turns_and_the_console_returns_after_a_stop(self):
        def page():
            state = cabinet.sh("cat /sys/kernel/debug/dri/?/state")
            return re.search(r"fb=(\d+)\s+allocated by = snake-kiosk", state)[1]

        self.assertIn(cabinet.status()["display"]["refresh_hz"], range(50, 121))
        first = page()
        wait_until(page, lambda shown: shown != first)
        wait_until(lambda: calls("ioctl"), lambda made: "DRM_IOCTL_MODE_PAGE_FLIP" in made)
        cabinet.sh("systemctl stop snake-kiosk")
        wait_for_text_on_monitor()


class SlowStandby(DisplayTest):
    def test_sleep_stops_the_signal_of_either_back_end(self):
        cabinet.sh("snake-kiosk config set attract.blank_after 1; sleep 55")
        cabinet.wait_for(scene="sleep")
        for device, backend in ("/dev/fb0", "fbdev"), ("kms", "kms"):
            choose(device, backend=backend)
            wait_for_signal(False)
            cabinet.sh("snake-kiosk config set attract.standby off")
            wait_for_signal(True)
            cabinet.sh("snake-kiosk config set attract.standby on")
            wait_for_signal(False)
        cabinet.press("keyboard", "up")
        wait_for_signal(True)
        wait_for_game_on_monitor()


class SlowLateMonitor(DisplayTest):
    hardware = ("--kernel-args", "modprobe.blacklist=bochs")

    def test_the_game_waits_with_the_console_locked(self):
        cabinet.spoil()
        self.assertIsNone(cabinet.status()["display"])
        self.assertEqual(console_modes(), LOCKED)
        cabinet.sh("sleep 3")
        self.assertEqual(cabinet.sh(THIS_START).count("no such framebuffer"), 1)
        cabinet.sh("modprobe bochs")
        wait_for_display(backend="fbdev", width=1280, height=720)
        wait_for_game_on_monitor()
        self.assertEqual(restarts(), 0)


class SlowFirmware(DisplayTest):
    """As on a Pi, the firmware's framebuffer serves until the card's driver throws it out."""

    hardware = ("--kernel-args", "modprobe.blacklist=bochs vga=0x314")

    def test_it_is_replaced_by_another_size_and_depth(self):
        cabinet.spoil()
        wait_for_display(width=800, height=600, bits_per_pixel=16)
        wait_for_game_on_monitor()
        cabinet.sh("modprobe -a drm_vram_helper drm_kms_helper")
        cabinet.press_until("keyboard", "up", scene="title")
        self.start_gentle_game()
        cabinet.sh("modprobe bochs")
        wait_for_display(backend="fbdev", width=1280, height=720, bits_per_pixel=32)
        self.expect_the_paused_game()


class SlowNoFramebuffer(DisplayTest):
    hardware = ("--kernel-args", "drm_kms_helper.fbdev_emulation=0")

    def test_kms_stands_in(self):
        cabinet.sh("test ! -e /dev/fb0")
        wait_for_display(backend="kms", width=1280, height=720)
        self.start_gentle_game()
        cabinet.sh("chvt 9 && sleep 1 && chvt 1")
        self.expect_the_paused_game()


class SlowChosenMode(DisplayTest):
    hardware = ("--kernel-args", "video=Virtual-1:1024x576MR@30")

    def test_it_is_kept_however_slow(self):
        choose("kms", backend="kms", width=1024, height=576, refresh_hz=30)
        self.start_gentle_game()
        cabinet.sh("chvt 9 && sleep 1 && chvt 1")
        self.expect_the_paused_game()


class SlowDeferredPanel(DisplayTest):
    """Like an SPI panel, virtio shows only what is sent to it."""

    hardware = ("--screen", "virtio")

    def test_each_change_is_flushed_by_another_thread(self):
        wait_for_display(backend="fbdev")
        flushes = wait_until(lambda: re.findall(r"pid +(\d+)\] fsync", calls("fsync")))
        for thread in set(flushes):
            self.assertEqual(cabinet.sh(f"cat /proc/{thread}/comm"), "flusher")
        cabinet.press_until("keyboard", "up", scene="title")
        self.start_gentle_game()
        cabinet.sh("chvt 9 && sleep 1 && chvt 1")
        self.expect_the_paused_game()

    def test_the_picture_follows_a_smaller_monitor_and_back(self):
        self.addCleanup(cabinet.do, "monitor", "1280x720")
        for device, backend in ("/dev/fb0", "fbdev"), ("kms", "kms"):
            choose(device, backend=backend)
            cabinet.press_until("keyboard", "service", scene="service")
            for width, height in (640, 480), (1280, 720):
                cabinet.do("monitor", f"{width}x{height}")
                wait_for_display(backend=backend, width=width, height=height)
                wait_for_true_picture()

    def test_kms(self):
        self.start_gentle_game()
        choose("kms", backend="kms")
        cabinet.wait_for(scene="pause")
        wait_for_true_picture()
