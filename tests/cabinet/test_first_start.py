"""A new cabinet is set up with a stick and one button, and checks its health."""

from harness import STATE, cabinet
from owner import CODE, OwnerTest, text


class SlowFirstStart(OwnerTest):
    def hold(self, scene, **controls):
        cabinet.press_until("pad", "up", scene="title")
        cabinet.do("emit", "pad", *(f"{name}={value}" for name, value in controls.items()))
        cabinet.wait_for(scene=scene)
        cabinet.do("emit", "pad", *(f"{name}=0" for name in controls))

    def test_slow_the_set_up_outlives_a_restart_and_the_health_check_sees_the_machine(self):
        cabinet.sh("systemctl restart snake-kiosk")
        cabinet.press_until("pad", "up", scene="title")
        self.wait_for_text("New cabinet")
        self.hold("set_up", ABS_HAT0Y=1)
        cabinet.press("pad", "confirm", "right", "right", "confirm", "confirm", "confirm")
        self.wait_for_text("Set a code")
        cabinet.press("pad", "confirm", *CODE, "confirm", *CODE, "confirm")
        self.wait_for_text("Ready to play")
        cabinet.press("pad", "confirm")
        cabinet.wait_for(scene="title", saving=False)
        self.assertNotIn("New cabinet", text())
        stored = cabinet.sh(f"cat {STATE}/settings")
        for line in 'rotation "180"', 'code "UUDL"', 'set_up "off"':
            self.assertIn(line, stored)

        self.hold("code", ABS_HAT0Y=1, BTN_SOUTH=1)
        cabinet.press("pad", *CODE, "confirm")
        self.addCleanup(cabinet.sh, "systemctl enable snake-kiosk")
        cabinet.sh("systemctl disable snake-kiosk")
        faults = cabinet.sh("snake-kiosk doctor", check=False).count("FAULT")
        self.choose("Health check")
        self.wait_for_text(f"Faults: {faults} ")
        for _ in range(faults - 1):
            cabinet.press("pad", "right")
        self.wait_for_text(r"(?s)is disabled.*systemctl enable")
