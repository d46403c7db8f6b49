"""Bluetooth pads, with the real bluetoothd and kernel on btvirt's emulated controllers."""

import shutil

from harness import HERE, cabinet, wait_until
from owner import SWAP, OwnerTest, text

ADAPTER = "org.bluez /org/bluez/hci0 org.bluez.Adapter1"


def adapter(*names):
    return cabinet.sh(f"busctl get-property {ADAPTER} {' '.join(names)}", check=False).split()[1::2]


def wait_until_closed():
    wait_until(lambda: adapter("Powered", "Pairable", "Discovering") == ["true", "false", "false"])


def plug_in_adapter():
    cabinet.sh("modprobe hci_vhci && systemd-run -q -u radio btvirt -s -l1 -B")


def switch_on(name, *options):
    cabinet.sh(f"systemd-run -q -u {name} python3 /root/bluetooth_pad.py {name} "
               f"/root/{name}.bond {' '.join(options)}")


def bonds():
    return int(cabinet.sh("grep -rlF '[LinkKey]' /var/lib/bluetooth | wc -l"))


def controllers():
    return [device["name"] for device in cabinet.status().get("devices", [])]


def disconnect(name):
    """btvirt gives every link the same handle, so only one may be up at a time."""
    cabinet.sh(f"bluetoothctl disconnect $(bluetoothctl devices | grep {name} | cut -d ' ' -f 2)")
    wait_until(lambda: name not in controllers())


def call_in_vain(name, *options):
    """btvirt does not tell a caller that it was refused, so the adapter's traffic is read."""
    cabinet.sh(f"systemd-run -q -u watch btmon -w /root/{name}.snoop")
    wait_until(lambda: cabinet.sh(f"find /root -maxdepth 1 -name {name}.snoop"))
    switch_on(name, *options, "--call", adapter("Address")[0])
    wait_until(lambda: "Reject Connection" in cabinet.sh(f"btmon -r /root/{name}.snoop"))
    cabinet.sh(f"systemctl stop watch {name}")


class SlowBluetooth(OwnerTest):
    """One story, since each step needs the one before it."""

    def install_bluez(self):
        shutil.copy(HERE / "bluetooth_pad.py", SWAP)
        cabinet.add_packages("bluez", "bluez-test-tools")
        cabinet.sh("cp /swap/bluetooth_pad.py /root && systemctl start bluetooth")

    def open_page(self):
        cabinet.press_until("keyboard", "service", scene="service")
        cabinet.choose("keyboard", "Controllers > Bluetooth pads")
        cabinet.wait_for(scene="bluetooth")

    def pick(self, name):
        self.wait_for_text(name)
        wait_until(lambda: cabinet.press("keyboard", "down") or text(),
                   lambda shown: f"> {name}" in " ".join(shown.split()))
        cabinet.press("keyboard", "confirm")

    def each_trouble_is_named_and_cured(self):
        self.open_page()
        self.wait_for_text("No Bluetooth adapter")
        cabinet.sh("modprobe hci_vhci")
        self.wait_for_text("BlueZ is not running")
        self.install_bluez()
        plug_in_adapter()
        wait_until(lambda: adapter("Powered") == ["true"])
        cabinet.press_until("keyboard", "back", scene="title")
        cabinet.sh("echo 1 >/sys/class/bluetooth/hci0/rfkill0/soft")
        self.open_page()
        self.wait_for_text("The radio is blocked")
        cabinet.press("keyboard", "up", "confirm")
        self.wait_for_text("Searching for pads")
        cabinet.sh("systemctl restart bluetooth")
        wait_until(lambda: adapter("Pairable", "Discovering") == ["true", "true"])

    def only_pads_pair(self):
        switch_on("Gamepad")
        self.pick("Gamepad")
        self.wait_for_text("Gamepad +Connected")
        wait_until(lambda: "Gamepad" in controllers())
        disconnect("Gamepad")
        switch_on("Headset", "--device-class 240404")
        switch_on("Veteran", "--pin 0000")
        self.pick("Veteran")
        self.wait_for_text("Veteran +Connected")
        wait_until(lambda: "Veteran" in controllers())
        disconnect("Veteran")
        wait_until(lambda: cabinet.sh("bluetoothctl devices"), lambda known: "Headset" in known)
        self.assertNotIn("Headset", text())
        call_in_vain("Phone", "--device-class 5a020c")
        self.assertEqual(bonds(), 2)

    def every_way_out_ends_the_search(self):
        cabinet.press_until("keyboard", "back", scene="title")
        wait_until_closed()
        self.assertNotIn("snake-kiosk", cabinet.sh("busctl list --unique"))
        call_in_vain("Latecomer")
        for way_out in "kill -s KILL", "restart":
            cabinet.wait_for_title()
            self.open_page()
            wait_until(lambda: adapter("Pairable", "Discovering") == ["true", "true"])
            cabinet.sh(f"systemctl {way_out} snake-kiosk")
            wait_until_closed()

    def a_pad_returns_after_a_reboot_until_it_is_forgotten(self):
        cabinet.sh("sync")
        cabinet.power_cycle()
        plug_in_adapter()
        wait_until_closed()
        switch_on("Gamepad")
        wait_until(lambda: "Gamepad" in controllers())
        wait_until(lambda: cabinet.sh("systemctl kill -s USR1 Gamepad") or cabinet.status(),
                   lambda status: status["scene"] == "menu")
        self.open_page()
        self.pick("Gamepad")
        self.wait_for_text("Forget this pad")
        cabinet.press("keyboard", "up", "confirm")
        self.wait_for_text("Forgotten")
        wait_until(lambda: "Gamepad" not in controllers())
        self.assertEqual(bonds(), 1)

    def test_a_pad_from_its_pairing_to_its_forgetting(self):
        self.addCleanup(cabinet.spoil)
        self.each_trouble_is_named_and_cured()
        self.only_pads_pair()
        self.every_way_out_ends_the_search()
        self.a_pad_returns_after_a_reboot_until_it_is_forgotten()
