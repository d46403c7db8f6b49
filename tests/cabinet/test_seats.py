"""Who steers: seats, a pad that is lost in play, and the wizard."""

from controllers import ENCODER, PROFILES, XBOX, ControllerTest, hands_on
from harness import cabinet, wait_until, walk_to

LEFT_PORT, RIGHT_PORT = "usb-1.2/input0", "usb-1.3/input0"


class Seats(ControllerTest):
    def test_slow_identical_encoders_keep_their_seats_across_a_reboot(self):
        with hands_on() as hands:
            hands.plug(ENCODER, "left", LEFT_PORT)
            hands.plug(ENCODER, "right", RIGHT_PORT)
            self.assertEqual(hands.tap("left", "confirm"), "p1 confirm")
            self.assertEqual(hands.tap("right", "back"), "p2 back")
            self.wait_for(hands, saving=False)
        cabinet.power_cycle()
        wait_until(cabinet.status)
        with hands_on() as hands:
            hands.plug(ENCODER, "right", RIGHT_PORT)
            self.assertEqual(hands.tap("right", "confirm"), "p2 confirm")
            hands.plug(ENCODER, "left", LEFT_PORT)
            self.assertEqual(hands.tap("left", "back"), "p1 back")

    def test_slow_the_two_nodes_of_a_xin_mo_are_two_players(self):
        with hands_on() as hands:
            for label in ("first", "second"):
                hands.plug("xinmo-16c0-05e1", label)
            self.assertEqual(hands.tap("second", "confirm"), "p1 confirm")
            self.assertEqual(hands.tap("first", "back"), "p2 back")
            self.wait_for(hands, saving=False)
            hands.sh("systemctl restart snake-kiosk")
        wait_until(cabinet.status)
        with hands_on() as hands:
            self.assertEqual(hands.tap("first", "up"), "p2 up")
            self.assertEqual(hands.tap("second", "up"), "p1 up")

    def test_an_i_pac_carries_two_players(self):
        with hands_on() as hands:
            hands.plug("ipac2-d209-0420-keyboard")
            self.assertEqual(hands.tap("pad", "p2-confirm"), "p2 confirm")
            self.assertEqual(hands.tap("pad", "back"), "p1 back")
            self.assertEqual(hands.hold("pad", "left"), "p1 left")
            self.assertEqual(hands.tap("pad", "p2-up"), "p2 up")
            self.assertEqual(hands.release("pad", "left"), "p1 left")

    def test_slow_one_node_for_each_gpio_button_is_one_player(self):
        keys = {"up": "KEY_UP", "left": "KEY_LEFT", "confirm": "KEY_LEFTCTRL", "start": "KEY_1"}
        with hands_on() as hands:
            for pin, (action, key) in enumerate(keys.items()):
                button = {"name": f"button@{pin}", "keys": [key],
                          "controls": {action: [f"{key}=1"]}}
                path = hands.connect(PROFILES["gpio-key-overlay-up"] | button, action)
                wait_until(lambda: path in [d["path"] for d in hands.status()["devices"]])
            hands.expect('added "GPIO buttons": .+')
            for action in ("up", "left"):
                self.assertEqual(hands.tap(action, action), f"p1 {action}")
            self.reach(hands, "menu", "confirm", "confirm")
            hands.tap("confirm", "confirm")
            self.wait_for(hands, scene="play")
            for action in ("up", "start"):
                self.assertEqual(hands.tap(action, action), f"p1 {action}")
            self.wait_for(hands, scene="pause")


class InPlay(ControllerTest):
    def start_game(self, hands):
        self.reach(hands, "menu", "pad", "confirm")
        hands.tap("pad", "confirm")
        return self.wait_for(hands, scene="play")

    def test_another_pad_cannot_disturb_a_game(self):
        with hands_on() as hands:
            hands.plug(XBOX, "pad", LEFT_PORT)
            hands.plug(XBOX, "other", RIGHT_PORT)
            heading = self.start_game(hands)["heading"]
            for control in ("up", "start"):
                self.assertEqual(hands.tap("other", control), f"p2 {control}")
            hands.pull("other")
            # A pause would outlast this wait, and a turn would end at another wall.
            self.assertEqual(self.wait_for(hands, scene="over")["heading"], heading)

    def test_a_second_pad_joins_versus_in_mid_round_and_leaves_again(self):
        with hands_on() as hands:
            hands.plug(XBOX, "pad", LEFT_PORT)
            hands.plug(XBOX, "other", RIGHT_PORT)
            self.reach(hands, "menu", "pad", "confirm")
            walk_to("Versus", hands.status, lambda way: [hands.tap("pad", move) for move in way])
            for _ in range(2):
                hands.tap("pad", "confirm")
            self.assertIn("Yellow", "\n".join(self.wait_for(hands, scene="play")["text"]))
            self.assertEqual(hands.tap("other", "confirm"), "p2 confirm")
            self.assertIn("P2", "\n".join(self.wait_for(hands, scene="countdown")["text"]))
            self.wait_for(hands, scene="play")
            for control in ("start", "down", "confirm"):
                hands.tap("other", control)
            self.assertIn("Yellow", "\n".join(self.wait_for(hands, scene="countdown")["text"]))

    def test_a_lost_pad_pauses_the_game_and_returns_after_a_countdown(self):
        with hands_on() as hands:
            hands.plug(XBOX, "pad", LEFT_PORT)
            hands.plug(ENCODER, "other", RIGHT_PORT)
            self.start_game(hands)
            hands.pull()
            paused = self.wait_for(hands, scene="pause")
            self.assertIn("Controller 1 lost", "\n".join(paused["text"]))
            self.assertEqual(hands.tap("other", "confirm"), "p2 confirm")
            self.assertEqual(hands.status()["scene"], "pause")
            hands.plug(XBOX, "pad", LEFT_PORT)
            self.wait_for(hands, scene="countdown")
            self.wait_for(hands, scene="play")
            self.assertEqual(hands.tap("pad", "up"), "p1 up")
            self.wait_for(hands, heading="up")


class Wizard(ControllerTest):
    # What the encoder sends when a stick that is mounted sideways is pushed each way.
    SIDEWAYS = {"up": "left", "down": "right", "left": "down", "right": "up"}

    def check_cured(self, hands):
        for pushed, sent in self.SIDEWAYS.items():
            self.assertEqual(hands.tap("pad", sent), f"p1 {pushed}")

    def test_slow_a_sideways_stick_is_cured_for_good(self):
        with hands_on() as hands:
            hands.plug(ENCODER)
            self.reach(hands, "title", "pad", "up")
            hands.hold("pad", "confirm")
            self.wait_for(hands, scene="wizard")
            hands.release("pad", "confirm")
            for control in (*self.SIDEWAYS.values(), "confirm", "back", "start"):
                hands.tap("pad", control)
            for _ in ("select", "coin"):  # skipped
                hands.tap("pad", "confirm")
            self.wait_for(hands, scene="title", saving=False)
            self.check_cured(hands)
            hands.sh("systemctl restart snake-kiosk")
        wait_until(cabinet.status)
        with hands_on() as hands:
            self.check_cured(hands)
            hands.plug(ENCODER, "twin", RIGHT_PORT)
            self.assertEqual(hands.tap("twin", "up"), "p2 up")
