"""Touch screens through the kernel, udev and libinput."""

from controllers import ControllerTest, hands_on
from fingers import OFFICIAL, RESISTIVE, Panel
from harness import cabinet, wait_until

CLOCKWISE = ["up", "right", "down", "left"]
SQUARE = [(0.3, 0.7), (0.3, 0.3), (0.7, 0.3), (0.7, 0.7), (0.3, 0.7), None]
CORNER = (0.01, 0.01)
RULE = "/etc/udev/rules.d/99-touch.rules"


class Touch(ControllerTest):
    def test_a_game_is_started_steered_and_paused_by_touch(self):
        cabinet.sh("snake-kiosk config set modes.first kids")  # whose snake cannot die meanwhile
        with hands_on() as hands:
            panel = Panel(hands, OFFICIAL)
            self.assertIn("a touch screen, seat p1", panel.added)
            wait_until(lambda: panel.tap(CORNER) or hands.status()["scene"],
                       lambda scene: scene in ("countdown", "play"))
            self.wait_for(hands, scene="play")
            panel.touch((0.5, 0.7), (0.5, 0.5))
            hands.expect("p1 up pressed .+")
            panel.tap(CORNER, finger=1)
            panel.lift("up")
            panel.hold()
            panel.lift("back")
            self.wait_for(hands, scene="pause", heading="up")

    def test_slow_a_drag_follows_the_rotation_on_both_panels(self):
        for name in OFFICIAL, RESISTIVE:
            with hands_on() as hands:
                panel = Panel(hands, name)
                self.assertIn(f"{panel.profile['name']} (a touch screen)",
                              hands.sh("snake-kiosk doctor || true"))
                for turns in 1, 2, 3, 0:
                    hands.sh(f"snake-kiosk config set display.rotation {90 * turns}; "
                             "snake-kiosk screenshot /tmp/turned.png")
                    panel.touch(*SQUARE)
                    panel.expect(*(CLOCKWISE[(leg - turns) % 4] for leg in range(4)))
                hands.pull(name)

    def test_slow_a_calibration_matrix_counts(self):
        self.addCleanup(cabinet.sh, f"rm {RULE}; udevadm control --reload")
        cabinet.sh("""echo 'ATTRS{name}=="ADS7846 Touchscreen", """
                   f"""ENV{{LIBINPUT_CALIBRATION_MATRIX}}="-1 0 1 0 1 0"' >{RULE}; """
                   "udevadm control --reload")
        with hands_on() as hands:
            panel = Panel(hands, RESISTIVE)
            panel.touch(*SQUARE)
            panel.expect("up", "left", "down", "right")

    def test_slow_one_finger_opens_the_service_menu_and_taps_a_row_upside_down(self):
        cabinet.sh("snake-kiosk config set display.rotation 180 && "
                   "snake-kiosk config set display.margin_y 10")
        with hands_on() as hands:
            panel = Panel(hands, RESISTIVE)
            panel.touch(*SQUARE)  # which ends any attract scene
            panel.expect("down", "left", "up", "right")
            panel.hold()
            self.wait_for(hands, scene="service")
            panel.lift("back")
            panel.tap((0.5, 1 - 0.453))  # the fifth row
            self.wait_for(hands, scene="books")
