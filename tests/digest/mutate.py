"""Mutation testing: breaks each branch of the rules in turn, and runs their tests.

Usage, from the top folder: mutate.py BUILD_FOLDER [MODULE...]

clang finds every condition, and every operand of && and ||. Each is forced true in one run and
false in another. A mutant that every test lets pass must be listed in equivalent.txt. With modules
of src/game named, it mutates those instead.
"""
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

MUTATED = ["game", "step", "move", "eat", "spawn", "gates", "twist"]
# The rules that release 1.0.0 did not have, and then the digest, which takes the longest.
TESTS = ["dash", "bump", "enemy", "boss", "box", "power_up", "ground", "trail", "wave", "campaign",
         "digest"]
FLAGS = ["-std=c17", "-Iinclude", "-Isrc", "-Isrc/game", "-Itests"]
CONDITION_INDEX = {"IfStmt": 0, "WhileStmt": 0, "ForStmt": 2, "ConditionalOperator": 0}
# A mutant may never end. The limit is on processor time, which a busy machine leaves alone.
SWITCH = """#include <stdlib.h>
#include <sys/resource.h>
int mutant;
__attribute__((constructor)) static void choose(void) {
    rlim_t seconds = atoi(getenv("SECONDS"));
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
    mutant = atoi(getenv("MUTANT"));
}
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


def build(folder: Path, modules: list[str], names: list[str]) -> list[Path]:
    """A program for each test, with the mutated modules in front of the usual ones."""
    sources = {"switch": SWITCH}
    sources |= {name: instrument(Path(f"src/game/{name}.c"), names) for name in modules}
    for name, text in sources.items():
        subprocess.run(["cc", "-O2", "-w", *FLAGS, "-xc", "-c", "-o", folder / f"{name}.o", "-"],
                       input=text, text=True, check=True)
    for test in TESTS:
        subprocess.run(["cc", folder.parent / f"tests/unit/game/{test}.o",
                        *(folder / f"{name}.o" for name in sources),
                        folder.parent / "pure_support.a", folder.parent / "pure.a", "-lcmocka",
                        "-o", folder / test], check=True)
    return [folder / test for test in TESTS]


def passes(program: Path, mutant: int) -> bool:
    env = {"MUTANT": str(mutant), "SECONDS": "40" if program.name == "digest" else "1"}
    return subprocess.run([program], env=env, stdout=subprocess.DEVNULL,
                          stderr=subprocess.DEVNULL).returncode == 0


def survives(programs: list[Path], mutant: int) -> bool:
    return all(passes(program, mutant) for program in programs)


def main() -> int:
    folder = Path(sys.argv[1], "mutants")
    folder.mkdir(exist_ok=True)
    names: list[str] = []
    programs = build(folder, sys.argv[2:] or MUTATED, names)
    if not survives(programs, len(names)):
        sys.exit("a test fails without any mutation")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda mutant: survives(programs, mutant), range(len(names))))
    survivors = [name for name, passed in zip(names, results) if passed]
    listed = [line for line in Path("tests/digest/equivalent.txt").read_text().splitlines()
              if line and not line.startswith("#")]
    if sys.argv[2:]:
        listed = [name for name in listed if name in names]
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
