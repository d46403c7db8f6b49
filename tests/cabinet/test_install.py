"""install.sh, and the owner's ways back to a login."""

from harness import SOURCE, STATE, CabinetTest, cabinet, wait_until

INSTALL = f"{SOURCE}/install.sh"


def state_of(unit):
    return cabinet.sh(f"systemctl is-active {unit}", check=False)


def wait_for_login_prompt():
    wait_for_console("cabinet login:")
    wait_until(lambda: state_of("getty@tty1") == "active")


def wait_for_console(text):
    return wait_until(lambda: cabinet.sh("cat /dev/vcs1"), lambda screen: text in screen)


def log_in(user):
    cabinet.sh(f"sed -i 's/^{user}:[^:]*/{user}:/' /etc/passwd /etc/shadow")
    wait_for_login_prompt()
    cabinet.do("key", *user, "ret")
    wait_for_console(f"{user}@cabinet:~")


class Install(CabinetTest):
    def test_slow_it_says_how_to_get_back_in_and_can_be_run_twice(self):
        for output in cabinet.install_output, cabinet.sh(INSTALL):
            self.assertIn("--uninstall", output)
            self.assertIn("snake-kiosk.off", output)
            self.assertIn("The cabinet is running", output)
        cabinet.wait_for_title()
        self.assertEqual(state_of("getty@tty1"), "inactive")

    def test_slow_under_sudo_it_asks_before_it_ends_a_login_on_the_screen(self):
        question = "Ctrl+C to wait"
        cabinet.add_packages("passwd", "sudo", "libpam-systemd")
        cabinet.sh("useradd -m -s /bin/bash pi && "
                   "echo 'pi ALL=NOPASSWD: ALL' >/etc/sudoers.d/pi && "
                   f"echo 'alias i=\"clear; sudo {INSTALL}\"' >/home/pi/.bash_aliases && "
                   "systemctl stop snake-kiosk")
        wait_for_login_prompt()
        self.assertNotIn("ends the login", cabinet.sh(f"{INSTALL} && systemctl stop snake-kiosk"))
        log_in("pi")
        self.assertRegex(cabinet.sh("loginctl"), "pi .*tty1")

        cabinet.do("key", "i", "ret")
        wait_for_console(question)
        cabinet.do("key", "ctrl+c")
        wait_for_console("pi@cabinet:~")
        self.assertEqual(state_of("snake-kiosk"), "inactive")

        cabinet.do("key", "ctrl+l")
        wait_until(lambda: question not in cabinet.sh("cat /dev/vcs1"))
        cabinet.do("key", "i", "ret")
        wait_for_console(question)
        cabinet.do("key", "ret")
        cabinet.wait_for_title()

    def test_slow_an_off_file_leaves_a_login_prompt(self):
        cabinet.sh("mkdir -p /boot/firmware && touch /boot/firmware/snake-kiosk.off && sync")
        cabinet.power_cycle()
        wait_for_login_prompt()
        self.assertEqual(state_of("snake-kiosk"), "inactive")

        cabinet.sh("mv /boot/firmware/snake-kiosk.off /boot")
        self.assertIn("stays off", cabinet.sh(INSTALL))
        wait_until(lambda: state_of("getty@tty1") == "active")
        self.assertEqual(state_of("snake-kiosk"), "inactive")

    def test_slow_uninstall_returns_the_login_and_keeps_the_scores(self):
        cabinet.start_game("keyboard")
        cabinet.wait_for(scene="over", saving=False)
        scores = cabinet.scores()
        self.addCleanup(cabinet.sh, INSTALL)
        cabinet.sh(f"{INSTALL} --uninstall && {INSTALL} --uninstall")
        wait_for_login_prompt()
        self.assertEqual(cabinet.sh("find /usr/local /etc/systemd -name 'snake-kiosk*'"), "")
        cabinet.sh(f"test -s {STATE}/scores && {INSTALL}")
        self.assertEqual(cabinet.scores(), scores)

    def test_slow_a_desktop_is_not_taken_unasked(self):
        cabinet.sh("systemd-run -q -u display-manager sleep infinity")
        self.addCleanup(cabinet.sh, f"systemctl stop display-manager && {INSTALL}")
        self.assertIn("--take-screen", cabinet.sh(f"! {INSTALL}"))
        self.assertEqual(cabinet.sh("systemctl get-default"), "graphical.target")
        cabinet.sh(f"{INSTALL} --take-screen")
        self.assertEqual(cabinet.sh("systemctl get-default"), "multi-user.target")
        cabinet.sh(f"{INSTALL} --uninstall")
        self.assertEqual(cabinet.sh("systemctl get-default"), "graphical.target")

    def test_slow_make_install_honours_prefix_and_destdir(self):
        make = f"make -s -C {SOURCE} DESTDIR=/tmp/stage PREFIX=/opt/s"
        cabinet.sh(f"{make} install && /tmp/stage/opt/s/bin/snake-kiosk --help")
        self.assertIn("ExecStart=/opt/s/bin/snake-kiosk run",
                      cabinet.sh("cat /tmp/stage/opt/s/lib/systemd/system/snake-kiosk.service"))
        folder = "/tmp/stage/etc/snake-kiosk"
        config = f"{folder}/snake-kiosk.conf"
        self.assertEqual(cabinet.sh(f"test -d {folder}/levels && grep -q '^#volume' {config} && "
                                    f"echo mine >{config} && {make} install && {make} uninstall && "
                                    f"cat {config} && rm {config} && {make} install"), "mine")
        self.assertEqual(cabinet.sh(f"{make} uninstall && find /tmp/stage -type f"), "")
