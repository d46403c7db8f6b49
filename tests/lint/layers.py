"""Checks who includes whom, and that the pure folders are pure. Run from the top folder.

Usage: layers.py PURE_OBJECT...
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

PURE = {"base", "game", "bot", "records", "screen", "arcade"}
ADAPTERS = {"render", "display", "input", "audio", "bluetooth", "network", "store", "usb",
            "leaderboard"}
# What each folder may include beside itself and base/, and os/ if it is not pure.
MAY_INCLUDE: dict[str, set[str]] = {
    "base": set(),
    "game": set(),
    "bot": {"game"},
    "records": {"game"},
    "screen": set(),
    "arcade": {"game", "bot", "records", "screen"},
    "os": set(),
    "render": {"screen"},
    "display": {"screen", "render"},
    "input": set(),
    "audio": set(),
    "bluetooth": set(),
    "network": set(),
    "leaderboard": set(),
    "store": {"game", "records"},
    "usb": {"game", "records", "store"},
    "session": {"records", "arcade", "store"},
    "control": {"screen", "render", "store"},
    "frontend": PURE | ADAPTERS | {"session", "control"},
    "cli": PURE | ADAPTERS | {"session", "control", "frontend"},
}
PURE_HEADERS = {"assert.h", "inttypes.h", "limits.h", "stdarg.h", "stdbool.h", "stddef.h",
                "stdint.h", "stdio.h", "stdlib.h", "string.h"}
# All of libc that pure code may call: no I/O, clock, locale, allocation or hidden state.
PURE_CALLS = re.compile(
    r"(__)?(mem(chr|cmp|cpy|move|set)|str(r?chr|n?cmp|n?cpy|n?len|c?spn|str)|v?snprintf|l?l?abs)"
    r"(_chk)?|__stack_chk_fail|__assert_fail|_GLOBAL_OFFSET_TABLE_")
NOT_CODE = re.compile(r"""/\*.*?\*/|//[^\n]*|"(\\.|[^"\\])*"|'(\\.|[^'\\])*'""", re.DOTALL)
FLOATING = re.compile(r"\b(float|double|\d+e[-+]?\d+)\b|\b\d+\.(?!\.)|(?<![\w.])\.\d")
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')
MAX_LINES = 400
MAX_COLUMNS = 100


def include_fault(path: Path, folder: str, quote: str, header: str) -> str | None:
    target = (path.parent / header).resolve()
    if ".." in header and not target.is_relative_to(Path("src", folder).resolve()):
        return f"{header} reaches into another folder; use its header in include/snake/"
    if header.startswith("snake/"):
        allowed = MAY_INCLUDE[folder] | {folder, "base"} | (set() if folder in PURE else {"os"})
        other = header.split("/")[1]
        return None if other in allowed else f"{folder}/ may not include {other}/"
    if quote == "<" and folder in PURE and header not in PURE_HEADERS:
        return f"{folder}/ is pure, and may not include <{header}>"
    return None


def source_faults(path: Path, folder: str) -> Iterator[str]:
    if folder not in MAY_INCLUDE:
        yield f"{path}: {folder}/ has no row in MAY_INCLUDE"
        return
    text = path.read_text()
    code = NOT_CODE.sub(lambda match: " " + "\n" * match[0].count("\n"), text)
    for number, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n")), 1):
        match = INCLUDE.match(line)
        if match and (fault := include_fault(path, folder, match[1], match[2])):
            yield f"{path}:{number}: {fault}"
        # clang-format lets both of these pass.
        if len(line) > MAX_COLUMNS:
            yield f"{path}:{number}: over {MAX_COLUMNS} columns; break the string"
        if line.strip() == "*/":
            yield f"{path}:{number}: a comment's end stands alone; shorten the line above"
        if folder in PURE and FLOATING.search(bare):
            yield f"{path}:{number}: {folder}/ is pure, and may not use floating point"
    if text.count("\n") > MAX_LINES:
        yield f"{path}: over {MAX_LINES} lines; split it by job"


def symbols(path: str) -> Iterator[tuple[str, str]]:
    """Each symbol's name and section."""
    table = subprocess.check_output(["nm", "--format=sysv", path], text=True)
    for row in (line.split("|") for line in table.splitlines() if "|" in line):
        yield row[0].strip(), row[-1].strip()


def object_faults(paths: list[str]) -> Iterator[str]:
    found = [(path, name, section) for path in paths for name, section in symbols(path)]
    defined = {name for _, name, section in found if section != "*UND*"}
    for path, name, section in found:
        if section == "*UND*" and name not in defined and not PURE_CALLS.fullmatch(name):
            yield f"{path}: pure code may not use {name}"
        if re.match(r"\.t?bss|\.t?data(?!\.rel\.ro)|\*COM\*", section):
            yield f"{path}: pure code may not have the mutable global {name}"


def main() -> int:
    faults = list(object_faults(sys.argv[1:]))
    for top in Path("src"), Path("include/snake"):
        for path in sorted(top.rglob("*.[ch]")):
            faults += source_faults(path, path.relative_to(top).parts[0])
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
