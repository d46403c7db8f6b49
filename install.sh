#!/bin/bash
# Sets up snake-kiosk on Debian or Raspberry Pi OS. `./install.sh --help` lists the ways.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

# The project's only list of packages: .ci/run and the virtual cabinet's disk use it too.
# A library's row has its name for pkg-config, and its package on Debian, Fedora and Arch.
LIBRARIES='
libevdev    libevdev-dev    libevdev-devel      libevdev
libinput    libinput-dev    libinput-devel      libinput
libudev     libudev-dev     systemd-devel       systemd-libs
libsystemd  libsystemd-dev  systemd-devel       systemd-libs
ncursesw    libncurses-dev  ncurses-devel       ncurses
libpng      libpng-dev      libpng-devel        libpng
json-c      libjson-c-dev   json-c-devel        json-c
nettle      nettle-dev      nettle-devel        nettle
zlib        zlib1g-dev      zlib-devel          zlib
libarchive  libarchive-dev  libarchive-devel    libarchive
libdrm      libdrm-dev      libdrm-devel        libdrm
alsa        libasound2-dev  alsa-lib-devel      alsa-lib
cairo       libcairo2-dev   cairo-devel         cairo
pixman-1    libpixman-1-dev pixman-devel        pixman
freetype2   libfreetype-dev freetype-devel      freetype2
libqrencode libqrencode-dev qrencode-devel      qrencode
libmicrohttpd libmicrohttpd-dev libmicrohttpd-devel libmicrohttpd'
OTHER_NEEDS='
pkg-config  pkg-config      pkgconf-pkg-config  pkgconf
sdl2        libsdl2-dev     SDL2-devel          sdl2
cmocka      libcmocka-dev   libcmocka-devel     cmocka'
BUILD_PACKAGES=(make gcc libc6-dev pkg-config fonts-quicksand fonts-nanum)
while read -r _ package _; do BUILD_PACKAGES+=("$package"); done <<<"${LIBRARIES#?}"
BLUETOOTH_PACKAGES=(bluez)
WINDOW_PACKAGES=(libsdl2-dev)
TEST_PACKAGES=(libcmocka-dev python3 dbus-daemon zbar-tools "${WINDOW_PACKAGES[@]}")
BROWSER_PACKAGES=(chromium chromium-driver python3-selenium)
LINT_PACKAGES=(clang-format clang-tidy shellcheck flake8 mypy binutils libsdl2-dev valgrind gettext)
CABINET_PACKAGES=(qemu-system-x86 qemu-utils mmdebstrap e2fsprogs dosfstools mtools exfatprogs ntfs-3g fdisk)
DEB_PACKAGES=(build-essential debhelper lintian git)
ARM_PACKAGES=(gcc-aarch64-linux-gnu gcc-arm-linux-gnueabihf dpkg-dev qemu-user clang)
ARM64_CABINET_PACKAGES=(qemu-system-arm qemu-utils mmdebstrap e2fsprogs cpio kmod)
IMAGE_PACKAGES=(gcc-aarch64-linux-gnu mmdebstrap debian-archive-keyring arch-test qemu-user-static
    fdisk mtools e2fsprogs cpio kmod xz-utils qemu-system-arm device-tree-compiler openssh-client python3)

UNIT=snake-kiosk.service
PREFIX=${PREFIX:-/usr/local}

usage() {
    cat <<'TEXT'
Usage: ./install.sh [OPTION]
Installs the Debian packages that are missing, builds snake-kiosk, and then:

  (no option)     makes this machine a cabinet, which boots into the game
  --take-screen   does so on a machine with a desktop, which then no longer starts
  --play          plays in this terminal
  --window        says how to start it in a window (this builds snake-kiosk-window instead)
  --test          runs the tests
  --build         stops there

  --uninstall     gives the login prompt or the desktop back, and keeps the scores
  --tools         installs the packages for `make lint` and `make test-cabinet`
  --tools deb     those for `make deb` and `make test-dist`
  --tools arm     those for cross builds and `make test-arm`
  --tools arm64   those for `make test-arm64`
  --tools image   those for `make image` and `make test-image`
  --tools browser those for `make test-browser`
  --packages      lists the packages that the build needs
  --explain NAME  names the packages that have these libraries, as `make` does
TEXT
}

say() {
    printf '%s\n' "$@"
}

fail() {
    printf 'install.sh: %s\n' "$*" >&2
    exit 1
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        fail "'$*' needs root, and there is no sudo. Run this script as root."
    fi
}

explain() {
    local column=2 installer
    command -v "${PKG_CONFIG:-pkg-config}" >/dev/null || set -- pkg-config "$@"
    say "Cannot find $*. Install what is missing:"
    for installer in 'Debian:  apt install' 'Fedora:  dnf install' 'Arch:    pacman -S'; do
        awk -v wanted=" $* " -v column=$((column++)) -v line="  $installer" '
            index(wanted, " " $1 " ") && !seen[$column]++ { line = line " " $column }
            END { print line }' <<<"$LIBRARIES$OTHER_NEEDS"
    done
    say "'make terminal' builds the terminal game from ncursesw and zlib alone."
}

is_installed() {
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

need_packages() {
    local package missing=()
    if ! command -v dpkg-query >/dev/null; then
        say "This is not Debian, so nothing is installed. make will name a missing library." >&2
        return
    fi
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    say "Installing ${missing[*]}"
    as_root apt-get -q update || say "Going on with the package lists that are here." >&2
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -q -y --no-install-recommends install "${missing[@]}" ||
        fail "cannot install ${missing[*]}. Check the network, and run this again."
}

# Under sudo the build still belongs to the user, who could otherwise never build here again.
run_make() {
    local as_owner=()
    if ((EUID == 0)) && [[ -n ${SUDO_USER:-} && $(stat -c %U .) == "$SUDO_USER" ]]; then
        as_owner=(runuser -u "$SUDO_USER" --)
    fi
    "${as_owner[@]}" make -s -j"$(nproc)" --output-sync=target "$@"
}

build() {
    need_packages "${BUILD_PACKAGES[@]}" "$@"
    say "Building snake-kiosk. On a small Pi the first build may take many minutes."
    run_make
}

has_systemd() {
    [[ -d /run/systemd/system ]]
}

# The two would share a config file and a service, and undo each other's work.
refuse_beside_package() {
    ! is_installed snake-kiosk ||
        fail "the Debian package snake-kiosk is installed. 'sudo apt remove snake-kiosk' removes" \
            "it, and keeps the scores and settings."
}

# Left by --take-screen, so that --uninstall brings back only a desktop that we turned off.
DESKTOP_MARK=/etc/snake-kiosk.had-desktop

install_cabinet() {
    local take_screen=$1
    refuse_beside_package
    has_systemd || fail "a cabinet needs systemd, which is not running here." \
        "To play in this terminal, run ./install.sh --play"
    if systemd/has-desktop && ! $take_screen; then
        fail "this machine has a desktop, and a cabinet needs the whole screen." \
            "Run ./install.sh --window to play in a window, ./install.sh --play to play in this terminal," \
            "or ./install.sh --take-screen to boot into the game instead of the desktop."
    fi
    build
    if [[ -d /sys/class/bluetooth ]]; then
        (need_packages "${BLUETOOTH_PACKAGES[@]}") || say "Going on without Bluetooth pads." >&2
    fi
    as_root make -s install PREFIX="$PREFIX"
    as_root systemd-sysusers "$PREFIX/lib/sysusers.d/snake-kiosk.conf"
    as_root systemctl daemon-reload
    as_root systemctl -q enable "$PREFIX/lib/systemd/system/$UNIT"
    say "" "The game takes this machine's screen and keyboard, now and at every boot." \
        "To get a login back, do one of these:" \
        "  - over SSH, run $PWD/install.sh --uninstall" \
        "  - put an empty file named snake-kiosk.off on the boot partition, and restart" ""
    if systemd/has-desktop; then
        [[ $(systemctl get-default) != graphical.target ]] || as_root touch "$DESKTOP_MARK"
        as_root systemctl -q set-default multi-user.target
        sync
        say "The desktop keeps the screen until you restart the machine."
        return
    fi
    sync # the next thing that happens to a cabinet may be a pulled plug
    start_cabinet
}

start_cabinet() {
    if systemd/has-login; then
        say "Starting the game ends the login on this machine's screen."
        read -r -t 30 -p "Press Enter, or Ctrl+C to wait for the next boot. " || true
    fi
    as_root systemctl restart "$UNIT" ||
        fail "the game did not start. 'journalctl -u snake-kiosk' says why."
    if systemctl -q is-active "$UNIT"; then
        say "The cabinet is running."
    else
        say "The game stays off until you remove snake-kiosk.off from the boot partition."
    fi
}

uninstall() {
    refuse_beside_package
    if has_systemd && systemctl cat "$UNIT" &>/dev/null; then
        as_root systemctl stop "$UNIT"
        as_root systemctl -q disable "$UNIT"
        as_root systemctl start getty@tty1.service
    fi
    if [[ -e $DESKTOP_MARK ]]; then
        as_root systemctl -q set-default graphical.target
        as_root rm "$DESKTOP_MARK"
        say "The desktop returns at the next boot."
    fi
    as_root make -s uninstall PREFIX="$PREFIX"
    if has_systemd; then
        as_root systemctl daemon-reload
    fi
    say "snake-kiosk is removed. Its scores stay in /var/lib/snake-kiosk."
}

case "$*" in
"") install_cabinet false ;;
--take-screen) install_cabinet true ;;
--uninstall) uninstall ;;
--play)
    build
    exec build/snake-kiosk play
    ;;
--window)
    need_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}"
    say "Building snake-kiosk-window."
    run_make window
    say "To play, run $PWD/build/snake-kiosk-window" "F11 fills the screen, and Q quits."
    ;;
--build) build ;;
--test)
    build "${TEST_PACKAGES[@]}"
    run_make test
    ;;
--tools) need_packages "${LINT_PACKAGES[@]}" "${CABINET_PACKAGES[@]}" ;;
"--tools deb") need_packages "${BUILD_PACKAGES[@]}" "${DEB_PACKAGES[@]}" ;;
"--tools arm") need_packages "${ARM_PACKAGES[@]}" ;;
"--tools arm64") need_packages "${DEB_PACKAGES[@]}" "${ARM_PACKAGES[@]}" "${ARM64_CABINET_PACKAGES[@]}" ;;
"--tools image") need_packages "${BUILD_PACKAGES[@]}" "${DEB_PACKAGES[@]}" "${IMAGE_PACKAGES[@]}" ;;
"--tools browser") need_packages "${BUILD_PACKAGES[@]}" "${TEST_PACKAGES[@]}" "${BROWSER_PACKAGES[@]}" ;;
--packages) say "${BUILD_PACKAGES[@]}" ;;
"--explain "*) explain "${@:2}" ;;
-h | --help) usage ;;
*)
    say "install.sh: '$*' is not one of the options." >&2
    usage >&2
    exit 2
    ;;
esac
