"""What the tests of displays, hangs and the lock-down share: the monitor's picture, the console's
modes, and a game that is under way."""

from harness import SNAKE_GREEN, CabinetTest, Json, cabinet, wait_until
from owner import screenshot

MAIN_PID = "$(systemctl show -P MainPID snake-kiosk)"
THIS_START = ("journalctl -o cat "
              "_SYSTEMD_INVOCATION_ID=$(systemctl show -P InvocationID snake-kiosk)")
# The login prompt hangs tty1 up as it starts, so a test that wants tty1 must be rid of it.
FREE_THE_CONSOLE = "systemctl stop snake-kiosk && systemctl stop snake-kiosk-console getty@tty1"
LOCKED, FREE = "1 4", "0 3"  # KD_GRAPHICS and K_OFF; KD_TEXT and K_UNICODE


def console_modes() -> str:
    return cabinet.sh("""python3 -SIc 'import fcntl, os
tty = os.open("/dev/tty1", os.O_NOCTTY)
print(*(fcntl.ioctl(tty, request, bytes(4))[0] for request in (0x4B3B, 0x4B44)))'""")


def shown_console() -> str:
    return cabinet.sh("cat /sys/class/tty/tty0/active")


def restarts() -> int:
    return int(cabinet.sh("systemctl show -P NRestarts snake-kiosk"))


def wait_for_display(**fields: object) -> Json:
    return wait_until(cabinet.status,
                      lambda status: fields.items() <= (status.get("display") or {}).items())


def wait_for_signal(active: bool) -> None:
    wait_until(lambda: cabinet.sh("grep -hw active /sys/kernel/debug/dri/?/state"),
               lambda state: state == f"active={int(active)}")


def wait_for_game_on_monitor() -> None:
    wait_until(lambda: cabinet.shot().count(SNAKE_GREEN) > 100)


def wait_for_text_on_monitor() -> None:
    def is_grey_on_black() -> bool:
        shown = cabinet.shot().data
        return any(shown) and shown[0::3] == shown[1::3] == shown[2::3]
    wait_until(is_grey_on_black)


def wait_for_true_picture() -> None:
    """Until every pixel of the monitor is what the game means it to be. For scenes at rest."""
    def matches() -> bool:
        meant = screenshot().data
        return any(cabinet.shot().data == meant for _ in range(3))
    wait_until(matches)


class DisplayTest(CabinetTest):
    def start_gentle_game(self) -> None:
        """Its snake lives for long enough to be interrupted on a crowded host."""
        cabinet.wait_for_title()
        cabinet.press("keyboard", "confirm")
        cabinet.wait_for(scene="menu")
        cabinet.press("keyboard", "left", "left", "confirm")
        wait_until(lambda: cabinet.status()["scene"] in ("countdown", "play"))

    def expect_the_paused_game(self) -> None:
        """It is on the monitor, whole, and goes on."""
        cabinet.wait_for(scene="pause")
        wait_for_true_picture()
        cabinet.press("keyboard", "confirm")
        cabinet.wait_for(scene="play")
        self.assertEqual(restarts(), 0)
