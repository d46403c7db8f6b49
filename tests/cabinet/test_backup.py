"""Moving to a new SD card: a backup of the running game, and a restore that loses its power."""

import json

from harness import STATE, CabinetTest, cabinet

IMPORT = "printf 'mode,initials,score\\nclassic,%s,50\\n' {} | snake-kiosk scores import -"


def initials():
    return [score["initials"] for score in cabinet.scores()]


class Backup(CabinetTest):
    def back_up(self):
        cabinet.sh(f"{IMPORT.format('ASP')} && snake-kiosk config set coins.per_credit 1")
        cabinet.press("keyboard", "coin")
        cabinet.wait_for(saving=False)
        cabinet.sh(f"snake-kiosk backup /root/b.tar.gz && {IMPORT.format('BOA')}")

    def assert_restored(self):
        cabinet.wait_for_title(saving=False)
        self.assertEqual(initials(), ["ASP"])
        self.assertEqual(json.loads(cabinet.sh("snake-kiosk books --json"))["credits"], 1)
        self.assertEqual(cabinet.sh(f"find {STATE}/ ! -user snake-kiosk -o -name 'restore.r*'"), "")
        cabinet.sh(f"grep -q BOA {STATE}/before-restore-1/state/scores")

    def test_a_backup_of_the_running_game_is_restored_for_its_user(self):
        self.back_up()
        self.assertIn("systemctl stop",
                      cabinet.sh("snake-kiosk restore /root/b.tar.gz 2>&1", check=False))
        cabinet.sh("systemctl stop snake-kiosk && snake-kiosk restore /root/b.tar.gz && "
                   "systemctl start snake-kiosk")
        self.assert_restored()

    def test_slow_the_game_finishes_a_restore_that_lost_its_power(self):
        self.back_up()
        # It is killed while it copies the new state into place.
        cabinet.sh(f"systemctl stop snake-kiosk; strace -o /dev/null -P {STATE} -e trace=unlinkat "
                   "-e inject=unlinkat:signal=KILL:when=2 snake-kiosk restore /root/b.tar.gz; "
                   f"test -d {STATE}/restore.ready")
        cabinet.power_cycle()
        self.assert_restored()
