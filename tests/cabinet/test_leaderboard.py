"""The leaderboard page with the real units: its switch, its confinement, and a crowd."""

import json
import re
import shutil
import subprocess

from harness import FOLDER, HERE, cabinet, wait_until
from owner import CODE, SWAP, OwnerTest

UNIT = "snake-kiosk-leaderboard"
NETWORK = ("mkdir -p /run/systemd/network && "
           "printf '[Match]\\nName=dummy0\\n[Network]\\nAddress=192.168.7.20/24\\n' "
           ">/run/systemd/network/lan.network && "
           "modprobe dummy numdummies=1 && systemctl start systemd-networkd")


def open_ports():
    table = cabinet.sh("cat /proc/net/tcp /proc/net/tcp6")
    return [int(port, 16) for port in re.findall(r":(\w{4}) 0+:0000 0A ", table)]


def wait_for_ports(*ports):
    wait_until(open_ports, lambda found: found == list(ports))


def show(unit, name):
    return cabinet.sh(f"systemctl show -P {name} {unit}").strip()


class SlowLeaderboardTest(OwnerTest):
    hardware = "--size", "640x480"

    def turn_on(self):
        cabinet.sh("snake-kiosk config set leaderboard.page on")
        wait_for_ports(8080)

    def test_the_owner_turns_it_on_and_off_with_the_stick_and_a_phone_finds_it(self):
        self.assertEqual(open_ports(), [])
        cabinet.sh("snake-kiosk config set cabinet.code UUDL")
        self.hold_both_buttons("code")
        cabinet.press("pad", *CODE, "confirm")
        cabinet.wait_for(scene="service")
        for row in "Event", "Live scores", "Leaderboard page", "QR code":
            self.choose(row)
        wait_for_ports(8080)
        self.wait_for_text("No network")
        cabinet.sh(NETWORK)
        self.addCleanup(cabinet.sh, "rmmod dummy")
        self.wait_for_text("http://192.168.7.20:8080")
        cabinet.shot()
        self.assertEqual(subprocess.check_output(["zbarimg", "--nodbus", "-q", "--raw",
                                                  FOLDER / "shot.ppm"], text=True),
                         "http://192.168.7.20:8080\n")
        cabinet.press("pad", "confirm")
        cabinet.wait_for(scene="service")
        self.choose("Leaderboard page")
        wait_for_ports()

    def test_it_follows_its_settings_and_outlives_crashes_and_a_power_cut(self):
        self.turn_on()
        cabinet.sh("snake-kiosk config set leaderboard.port 9000")
        wait_for_ports(9000)
        for unit in UNIT, "snake-kiosk":
            before = show(UNIT, "MainPID")
            cabinet.sh(f"systemctl kill -s KILL --kill-whom=main {unit}")
            wait_until(lambda: show(UNIT, "MainPID") not in (before, "0"))
            wait_for_ports(9000)
        cabinet.sh("systemctl stop snake-kiosk")
        wait_for_ports()
        cabinet.power_cycle()
        wait_for_ports(9000)

    def test_the_server_sees_only_the_scores_and_can_write_nothing(self):
        self.turn_on()
        server = show(UNIT, "MainPID")
        user = cabinet.sh(f"stat -c %u /proc/{server}").strip()
        self.assertNotIn(user, ("0", cabinet.sh("id -u snake-kiosk").strip()))
        inside = f"nsenter -t {server} -m -S {user} -G {user} "
        self.assertEqual(
            cabinet.sh(inside + "find /run /var /boot /etc/snake-kiosk -type f,s -readable "
                       "2>/dev/null | sort").split(),
            ["/run/leaderboard/port", "/run/leaderboard/scores.json"])
        self.assertEqual(cabinet.sh(inside + "find /run /var /tmp /dev /etc /home -type d,f "
                                    "-writable 2>/dev/null; true"), "")
        rating = cabinet.sh(f"systemd-analyze security {UNIT} | tail -1")
        self.assertLess(float(re.search(r"\d+\.\d", rating)[0]), 1.5, rating)
        print(rating, end="")

    def test_200_clients_follow_a_game_that_does_not_notice(self):
        self.turn_on()
        processes = show("snake-kiosk", "MainPID"), show(UNIT, "MainPID")
        shutil.copy(HERE / "page_clients.py", SWAP)
        cabinet.sh("python3 /swap/page_clients.py 200 >/tmp/clients 2>&1 &")
        wait_until(lambda: cabinet.sh("cat /tmp/clients"))
        cabinet.start_game()
        scenes = set()

        def game_is_over(status):
            scenes.add(status["scene"])
            return status["scene"] not in ("countdown", "play")

        wait_until(cabinet.status, game_is_over)
        self.assertNotIn("pause", scenes)
        said = wait_until(lambda: cabinet.sh("cat /tmp/clients"), lambda said: "}" in said)
        (score,) = wait_until(cabinet.scores)
        self.assertEqual(json.loads(said.splitlines()[-1])["seen"], [score["score"]] * 200)
        self.assertEqual((show("snake-kiosk", "MainPID"), show(UNIT, "MainPID")), processes)
        self.assertNotIn("httpd", cabinet.sh(f"cat /proc/{processes[0]}/maps"))
        print(cabinet.sh(f"grep VmHWM /proc/{processes[1]}/status"), end="")
