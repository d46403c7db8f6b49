"""Mutation testing for the digest: breaks each branch of the rules in turn, and runs the test.

Usage, from the top folder: mutate.py BUILD_FOLDER

clang finds every condition, and every operand of && and ||. Each is forced true in one run and
false in another. A mutant that the digest lets pass must be listed in equivalent.txt.
"""
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

MUTATED = ["game", "step", "spawn", "gates", "twist"]
FLAGS = ["-std=c17", "-Iinclude", "-Isrc", "-Isrc/game", "-Itests"]
CONDITION_INDEX = {"IfStmt": 0, "WhileStmt": 0, "ForStmt": 2, "ConditionalOperator": 0}
SECONDS_UNTIL_ENDLESS = 60
SWITCH = """#include <stdlib.h>
int mutant;
__attribute__((constructor)) static void choose(void) { mutant = atoi(getenv("MUTANT")); }
"""
PREAMBLE = "extern int mutant;\n#define M(n, c) (mutant / 2 == (n) ? mutant % 2 : !!(c))\n"

Node = dict[str, Any]


def is_logical(node: Node) -> bool:
    if node.get("kind") in ("ParenExpr", "ImplicitCastExpr"):
        return is_logical(node["inner"][0])
    return node.get("opcode") in ("&&", "||")


def conditions(node: Node) -> Iterator[Node]:
    children = node.get("inner", [])
    if node.get("kind") in CONDITION_INDEX:
        yield children[CONDITION_INDEX[node["kind"]]]
    elif node.get("opcode") in ("&&", "||"):
        yield from children
    for child in children:
        yield from conditions(child)


def extent(node: Node, source: bytes) -> tuple[int, int]:
    """Its offsets in the source. Of a macro, clang gives only the name."""
    first, last = (node["range"][side] for side in ("begin", "end"))
    first, last = first.get("expansionLoc", first), last.get("expansionLoc", last)
    end = last["offset"] + last["tokLen"]
    return first["offset"], source.index(b")", end) + 1 if source[end:end + 1] == b"(" else end


def find_conditions(path: Path) -> list[tuple[int, int, str]]:
    """The start, end and function of each condition that is written in this file."""
    tree = json.loads(subprocess.check_output(
        ["clang", *FLAGS, "-fsyntax-only", "-Xclang", "-ast-dump=json", str(path)]))
    found = []
    for function in tree["inner"]:
        if function["kind"] != "FunctionDecl" or "includedFrom" in function["loc"]:
            continue
        for node in conditions(function):
            if node and not is_logical(node):
                found.append((*extent(node, path.read_bytes()), function["name"]))
    return found


def instrument(path: Path, names: list[str]) -> str:
    """The file with a switch round each condition. Adds two names for each to `names`."""
    text = path.read_text()
    insertions = []
    for begin, end, function in find_conditions(path):
        insertions += [(begin, -end, f"M({len(names) // 2}, "), (end, -begin, ")")]
        condition = " ".join(text[begin:end].split())
        names += [f"{function}: {condition} -> {value}" for value in ("false", "true")]
    for offset, _, addition in sorted(insertions, reverse=True):
        text = text[:offset] + addition + text[offset:]
    return PREAMBLE + text


def build(folder: Path, names: list[str]) -> Path:
    sources = [folder / "switch.c", Path("tests/unit/game/digest.c"),
               Path("tests/support/seeded_player.c")]
    sources[0].write_text(SWITCH)
    for name in MUTATED:
        sources.append(folder / f"{name}.c")
        sources[-1].write_text(instrument(Path(f"src/game/{name}.c"), names))
    subprocess.run(["cc", "-O2", "-w", *FLAGS, *map(str, sources), str(folder.parent / "pure.a"),
                    "-lcmocka", "-o", str(folder / "digest")], check=True)
    return folder / "digest"


def passes(program: Path, mutant: int) -> bool:
    try:
        return subprocess.run([program], env={"MUTANT": str(mutant)}, capture_output=True,
                              timeout=SECONDS_UNTIL_ENDLESS).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def main() -> int:
    folder = Path(sys.argv[1], "mutants")
    folder.mkdir(exist_ok=True)
    names: list[str] = []
    program = build(folder, names)
    if not passes(program, len(names)):
        sys.exit("the digest fails without any mutation")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda mutant: passes(program, mutant), range(len(names))))
    survivors = [name for name, passed in zip(names, results) if passed]
    listed = [line for line in Path("tests/digest/equivalent.txt").read_text().splitlines()
              if line and not line.startswith("#")]
    print(f"{len(names)} mutants, {len(names) - len(survivors)} caught")
    for name in survivors:
        if name not in listed:
            print("not caught:", name)
    for name in listed:
        if name not in survivors:
            print("listed as equivalent, but caught or gone:", name)
    return 0 if sorted(survivors) == sorted(listed) else 1


if __name__ == "__main__":
    sys.exit(main())
