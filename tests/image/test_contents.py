"""What is in the image, read without starting it."""

import unittest

from card import IMAGE, Card

BOARDS = ("2837-rpi-zero-2-w", "2837-rpi-3-b", "2837-rpi-3-b-plus", "2837-rpi-3-a-plus",
          "2711-rpi-4-b", "2711-rpi-400")
card = Card(IMAGE)


class Contents(unittest.TestCase):
    def test_the_boot_partition_has_each_boards_files_and_the_owners(self):
        names = {line.removeprefix("::/") for line in card.mtools("mdir", "-b").splitlines()}
        self.assertLessEqual({"bootcode.bin", "start.elf", "fixup.dat", "start4.elf", "fixup4.dat",
                              *(f"bcm{board}.dtb" for board in BOARDS), "README.txt", "gpio.txt",
                              "wifi.txt", "snake-kiosk.conf", "levels/"}, names)
        self.assertNotRegex(card.take("README.txt").read_bytes(), rb"[^\r]\n")

    def test_no_account_has_a_password(self):
        accounts = dict(line.split(":")[:2] for line in card.in_root("cat /etc/shadow").split("\n"))
        self.assertIn("root", accounts)
        self.assertLessEqual(set(accounts.values()), {"*", "!", "!*"})

    def test_two_cards_share_no_identity(self):
        self.assertIn("sshd_config", listed := card.in_root("ls /etc/ssh"))
        self.assertNotIn("ssh_host", listed)
        self.assertRegex(card.in_root("stat /etc/machine-id"), r"\bSize: 0\n")

    def test_it_has_the_drivers_and_firmware_that_qemu_does_not_ask_for(self):
        release = card.in_root("ls -p /usr/lib/modules").split("/")[-3]
        modules = card.in_root(f"cat /usr/lib/modules/{release}/modules.dep")
        for name in ("vc4", "snd-soc-hdmi-codec", "brcmfmac", "hci_uart", "xhci-pci", "genet",
                     "xpad", "uinput", "uhid", "usb-storage", "uas", "vfat", "exfat", "ntfs3"):
            self.assertTrue(f"/{name}.ko.xz:" in modules, name)
        firmware = card.in_root("ls /usr/lib/firmware/brcm").split()
        for name in ("BCM43430A1.hcd", "BCM43430B0.hcd", "BCM4345C0.hcd", "BCM4345C5.hcd",
                     *(f"brcmfmac{chip}-sdio.bin" for chip in (43430, 43455, 43456))):
            self.assertIn(name, firmware)
        self.assertIn("vc4-hdmi.conf", card.in_root("ls /usr/share/alsa/cards"))
