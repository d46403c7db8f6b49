"""A contest as its owner and a player go through it, with one pad."""

import json

from harness import cabinet
from owner import OwnerTest


class SlowContest(OwnerTest):
    def test_it_outlives_a_power_cut_and_ends_on_the_podium(self):
        cabinet.sh("snake-kiosk scores new-event --name Cup --mode classic --speed fast --seed 7")
        self.addCleanup(cabinet.sh, "snake-kiosk scores end-event")
        cabinet.wait_for_title()
        cabinet.press_until("pad", "confirm", scene="contest")
        cabinet.press("pad", "confirm")
        cabinet.wait_for(scene="name")
        cabinet.press("pad", "right", "confirm", "left", "left", "down", "down", "down", "confirm")
        self.wait_for_text("Rank 1 of 1")
        cabinet.sh("snake-kiosk backup /tmp/saved.tar.gz")  # which waits for the saves
        cabinet.power_cycle()
        cabinet.wait_for_title()
        self.wait_for_text("Cup")
        cabinet.sh("snake-kiosk scores end-event")
        cabinet.wait_for(scene="prize_giving")
        self.wait_for_text("B wins!")
        ended = json.loads(cabinet.sh("snake-kiosk scores events --json"))["events"]
        self.assertEqual(ended[-1]["winner"], "B")
