"""The service on a card that is full, read-only, slow or frozen, and on one left in peace."""

import time

import power_cuts
from harness import FOLDER, STATE, CabinetTest, cabinet, wait_until

WARNING = "Cannot save: check the card"


def await_text(text):
    wait_until(lambda: "\n".join(cabinet.status().get("text", [])), lambda shown: text in shown)


def journal():
    """Of this run of the service."""
    return cabinet.sh("journalctl -q -o cat _SYSTEMD_INVOCATION_ID="
                      "$(systemctl show -P InvocationID snake-kiosk)")


class SlowBadCard(CabinetTest):
    def mount_own_card(self):
        """A file system that can be spoilt without the rest of the machine."""
        power_cuts.run("mke2fs", "-qF", "-t", "ext4", FOLDER / "swap/card.img", "4M")
        self.addCleanup(cabinet.sh, f"fsfreeze -u {STATE}; systemctl stop snake-kiosk; "
                        f"umount {STATE} && rm /run/card.img")
        cabinet.sh("systemctl stop snake-kiosk && cp /swap/card.img /run && "
                   f"mount -o loop /run/card.img {STATE} && chown -R snake-kiosk: {STATE}")

    def assert_a_coin_waits_until(self, cure, complaint):
        cabinet.press("keyboard", "coin")
        await_text(WARNING)
        self.assertTrue(cabinet.status()["saving"])
        cabinet.sh(cure)
        cabinet.wait_for(saving=False)
        self.assertIn("\ncoins 1\n", cabinet.sh(f"cat {STATE}/books"))
        self.assertNotIn(WARNING, "\n".join(cabinet.status()["text"]))
        self.assertEqual(wait_until(journal, lambda text: complaint in text).count(complaint), 1)

    def test_it_starts_on_a_full_card(self):
        self.addCleanup(cabinet.sh, "rm -f /filler*")
        cabinet.sh("systemctl stop snake-kiosk; sync; "
                   "fallocate -l $(df -B1 --output=avail / | tail -1) /filler; "
                   "fallocate -l 1G /filler-reserved; systemctl start snake-kiosk")
        self.assert_a_coin_waits_until("rm /filler*; sync", "No space left on device")

    def test_it_starts_on_a_read_only_card(self):
        self.mount_own_card()
        # As after an error: the file system is read-only, and the mount is not.
        cabinet.sh(f"mount -o remount,ro {STATE} && mount -o remount,bind,rw {STATE} && "
                   "systemctl start snake-kiosk")
        self.assert_a_coin_waits_until(f"mount -o remount,rw {STATE}", "Read-only file system")

    def test_it_plays_on_while_each_sync_takes_seven_seconds(self):
        # A stall of a second would pause the game, and it would never be over.
        cabinet.wait_for(saving=False)
        saver = cabinet.sh("pgrep -wx saver")
        tracer = cabinet.sh(f"strace -p {saver} -e fsync -e inject=fsync:delay_enter=7s "
                            ">/run/syncs 2>&1 & echo $!")
        self.addCleanup(cabinet.sh, f"kill {tracer}", check=False)
        wait_until(lambda: "attached" in cabinet.sh("cat /run/syncs"))
        cabinet.start_game("keyboard")
        score = cabinet.wait_for(scene="over", saving=True)["score"]
        wait_until(journal, lambda text: "over one save" in text)
        wait_until(lambda: "DELAYED" in cabinet.sh("cat /run/syncs"))
        cabinet.sh(f"kill {tracer}")
        cabinet.wait_for(saving=False)
        self.assertEqual([entry["score"] for entry in cabinet.scores()], [score])

    def test_a_stop_waits_for_a_card_that_does_not_answer(self):
        self.mount_own_card()
        cabinet.sh("systemctl start snake-kiosk")
        cabinet.put_classic_first()
        cabinet.wait_for(saving=False)
        cabinet.sh(f"fsfreeze -f {STATE}")
        cabinet.press("keyboard", "coin")
        cabinet.start_game("keyboard")
        score = cabinet.wait_for(scene="over", saving=True)["score"]
        wait_until(journal, lambda text: "over one save" in text)
        cabinet.sh("systemctl stop --no-block snake-kiosk")
        wait_until(cabinet.status, lambda status: not status)
        cabinet.sh(f"fsfreeze -u {STATE} && systemctl stop snake-kiosk")
        self.assertEqual([entry["score"] for entry in cabinet.scores()], [score])


class SlowIdle(CabinetTest):
    def test_attract_mode_writes_and_logs_nothing(self):
        def traces():
            return journal(), cabinet.sh(
                f"find {STATE} -printf '%p %i %C@\\n'; "
                "grep ^write_bytes /proc/$(systemctl show -P MainPID snake-kiosk)/io")
        cabinet.wait_for(saving=False)
        wait_until(cabinet.status, lambda status: status["scene"] != "title")
        before = traces()
        cabinet.wait_for(scene="demo_arcade")
        time.sleep(60)
        self.assertEqual(traces(), before)
