"""A Bluetooth gamepad, inside the virtual cabinet. It drives one of btvirt's emulated controllers
through its socket, with as much of HCI, L2CAP, SDP and HID as a host needs to pair and play.
SIGUSR1 taps its first button. If it has been paired before, it calls its host, as a pad does."""

import argparse
import signal
import socket
import struct
from pathlib import Path

SDP, CONTROL, INTERRUPT = 0x01, 0x11, 0x13
SIGNALLING = 1
# Two axes and eight buttons.
DESCRIPTOR = bytes.fromhex("0501 0905 a101 0930 0931 1581 257f 7508 9502 8102"
                           "0509 1901 2908 1500 2501 7501 9508 8102 c0")


def sequence(*items: bytes) -> bytes:
    return b"\x35" + bytes([sum(map(len, items))]) + b"".join(items)


def number(value: int) -> bytes:
    return struct.pack(">BH", 0x09, value)


def uuid(value: int) -> bytes:
    return struct.pack(">BH", 0x19, value)


def protocols(port: int) -> bytes:
    return sequence(sequence(uuid(0x0100), number(port)), sequence(uuid(0x0011)))


HID_RECORD = sequence(
    number(0x0000), b"\x0a\x00\x01\x00\x00",
    number(0x0001), sequence(uuid(0x1124)),
    number(0x0004), protocols(CONTROL),
    number(0x0009), sequence(sequence(uuid(0x1124), number(0x0100))),
    number(0x000d), sequence(protocols(INTERRUPT)),
    number(0x0205), b"\x28\x01",  # it reconnects by itself
    number(0x0206), sequence(sequence(b"\x08\x22", bytes([0x25, len(DESCRIPTOR)]) + DESCRIPTOR)))


class Pad:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.radio = socket.socket(socket.AF_UNIX)
        self.radio.connect("/tmp/bt-server-bredr")
        self.incoming = self.radio.makefile("rb")
        self.handle = b""
        self.calling = False
        self.channels: dict[int, int] = {}  # the host's channel for each of ours, 0x40 + port
        self.bond: bytes = options.bond.read_bytes() if options.bond.exists() else b""

    def command(self, opcode: int, data: bytes) -> None:
        self.radio.sendall(struct.pack("<BHB", 1, opcode, len(data)) + data)

    def send(self, channel: int, data: bytes) -> None:
        header = struct.pack("<HHH", len(data) + 4, len(data), channel)
        self.radio.sendall(b"\x02" + bytes([self.handle[0], self.handle[1] | 0x20]) + header + data)

    def tell(self, code: int, ident: int, *words: int) -> None:
        data = struct.pack(f"<{len(words)}H", *words)
        self.send(SIGNALLING, struct.pack("<BBH", code, ident, len(data)) + data)

    def switch_on(self) -> None:
        self.command(0x0c01, b"\xff" * 8)  # every event
        name = self.options.name.encode()
        self.command(0x0c13, name.ljust(248, b"\0"))
        self.command(0x0c52, (bytes([0, len(name) + 1, 0x09]) + name).ljust(241, b"\0"))
        self.command(0x0c24, self.options.device_class.to_bytes(3, "little"))
        self.command(0x0c56, bytes([not self.options.pin]))  # simple pairing
        self.command(0x0c1a, b"\x03")  # visible and connectable
        host = self.bond[:6] or bytes.fromhex(self.options.call.replace(":", ""))[::-1]
        if host:
            self.calling = True
            self.command(0x0405, host + bytes.fromhex("18cc 01 00 0000 01"))

    def on_event(self, code: int, data: bytes) -> None:
        address = data[:6]
        if code == 0x04:  # connection request
            self.calling = False
            self.command(0x0409, address + b"\x01")
        elif code == 0x03 and data[0]:  # not connected
            print("refused", flush=True)
        elif code == 0x03:  # connected
            self.handle = data[1:3]
            if self.calling:
                self.command(0x0411, self.handle)
        elif code == 0x06 and self.calling:  # authenticated, or not
            print("refused" if data[0] else "accepted", flush=True)
            if data[0] == 0:
                self.command(0x0413, self.handle + b"\x01")
        elif code == 0x08 and self.calling:  # encrypted
            self.tell(0x02, 1, CONTROL, 0x40 + CONTROL)
        elif code == 0x16:  # PIN request
            pin = self.options.pin.encode()
            self.command(0x040d, address + bytes([len(pin)]) + pin.ljust(16, b"\0"))
        elif code == 0x17:  # link key request
            self.command(0x040b if self.bond else 0x040c, self.bond or address)
        elif code == 0x18:  # a new link key
            self.bond = data[:22]
            self.options.bond.write_bytes(self.bond)
        elif code == 0x31:  # no input, no output, and it wants a bond
            self.command(0x042b, address + b"\x03\x00\x04")
        elif code == 0x33:  # confirmation request
            self.command(0x042c, address)

    def on_signalling(self, code: int, ident: int, words: tuple[int, ...]) -> None:
        if code == 0x02:  # connection request
            self.channels[0x40 + words[0]] = words[1]
            self.tell(0x03, ident, 0x40 + words[0], words[1], 0, 0)
            self.tell(0x04, 2, words[1], 0)
        elif code == 0x03 and words[2] == 0:  # connection response
            self.channels[words[1]] = words[0]
            self.tell(0x04, 3, words[0], 0)
        elif code == 0x04:  # configuration request
            self.tell(0x05, ident, self.channels[words[0]], 0, 0)
            if self.calling and words[0] == 0x40 + CONTROL:
                self.tell(0x02, 4, INTERRUPT, 0x40 + INTERRUPT)
        elif code == 0x06:  # disconnection request
            self.tell(0x07, ident, *words)
        elif code == 0x0a:  # information request: not supported
            self.tell(0x0b, ident, words[0], 1)

    def on_data(self, channel: int, data: bytes) -> None:
        if channel == SIGNALLING:
            words = struct.unpack_from(f"<{(len(data) - 4) // 2}H", data, 4)
            self.on_signalling(data[0], data[1], words)
        elif channel == 0x40 + SDP:
            found = sequence(HID_RECORD if data[7:10] in (uuid(0x0100), uuid(0x1124)) else b"")
            lengths = struct.pack(">HH", len(found) + 3, len(found))
            self.send(self.channels[channel], b"\x07" + data[1:3] + lengths + found + b"\0")

    def tap(self, *_: object) -> None:
        for buttons in 1, 0:
            self.send(self.channels[0x40 + INTERRUPT], bytes([0xa1, 0, 0, buttons]))

    def run(self) -> None:
        signal.signal(signal.SIGUSR1, self.tap)
        self.switch_on()
        while kind := self.incoming.read(1):
            if kind == b"\x04":
                code, length = self.incoming.read(2)
                self.on_event(code, self.incoming.read(length))
            else:
                _, _, length, channel = struct.unpack("<4H", self.incoming.read(8))
                self.on_data(channel, self.incoming.read(length))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("bond", type=Path, help="keeps the host's address and the link key")
    parser.add_argument("--device-class", type=lambda text: int(text, 16), default=0x002508)
    parser.add_argument("--pin", default="", help="pair as before Bluetooth 2.1")
    parser.add_argument("--call", default="", help="ask the host at this address to pair")
    Pad(parser.parse_args()).run()
