"""Checks the subcommand and flags of every `oc` call against the help of the real `oc`. Nothing is run."""

import re
import shlex
from collections.abc import Iterator
from itertools import takewhile

from lab.cluster.lab import Lab
from lab.commands import knowledge
from lab.common import LabError

FLAG_IN_HELP = re.compile(r"^ +(?:(-\w), )?(--[\w-]+)=", re.MULTILINE)
HAS_SUBCOMMANDS = '<command> --help" for more information'


class Manual:
    def __init__(self, lab: Lab) -> None:
        self.lab = lab
        self.pages: dict[tuple[str, ...], str] = {}
        self.global_flags = flags_in(lab.attempt(["oc", "options"]).stderr)

    def page(self, *path: str) -> str:
        if path not in self.pages:
            self.pages[path] = self.lab.attempt(["oc", "help", *path]).stdout
        return self.pages[path]

    def mistakes(self, words: list[str]) -> Iterator[str]:
        path: list[str] = []
        for word in takewhile(lambda word: not word.startswith("-"), without_leading_namespace(words)):
            if HAS_SUBCOMMANDS not in self.page(*path):
                break
            if knowledge.VALUE in word:
                return
            if self.page(*path, word) in ("", self.page(*path)):
                yield f"`oc {' '.join(path)}` has no subcommand {word}"
                return
            path.append(word)
        known = flags_in(self.page(*path)) | self.global_flags
        for word in takewhile(lambda word: word != "--", words):
            flag = re.match(r"--[a-z][\w-]*|-[a-zA-Z]", word)
            if flag and flag[0] not in known and knowledge.VALUE not in flag[0]:
                yield f"`oc {' '.join(path)}` has no flag {flag[0]}"
            # The remote command of `oc rsh` follows the pod's name, with no `--` before it.
            if path == ["rsh"] and word == knowledge.VALUE:
                return


def flags_in(page: str) -> set[str]:
    return {flag for both in FLAG_IN_HELP.findall(page) for flag in both}


def without_leading_namespace(words: list[str]) -> list[str]:
    return words[2:] if words[:1] == ["-n"] else words


def calls_in(command: str) -> Iterator[list[str]]:
    """The words after each `oc`, also within pipes, loops and `$(...)`."""
    lexer = shlex.shlex(command.replace("\n", " ; "), posix=True, punctuation_chars=True)
    lexer.whitespace_split, lexer.commenters = True, ""
    words = list(takewhile(lambda word: word != "#", lexer))
    for position, word in enumerate(words):
        if word == "oc":
            yield list(takewhile(lambda word: word.strip("();<>|&"), words[position + 1 :]))
        for inner in re.findall(r"\$\((oc [^()]+)\)", word):
            yield from calls_in(inner)


def check(lab: Lab) -> str:
    manual, calls, mistakes = Manual(lab), set[tuple[str, ...]](), set[str]()
    for wrong in "get pods --all-namespace", "adm uncordonn worker-0", "rollout restart deployment/web -x":
        if not any(manual.mistakes(wrong.split())):
            raise LabError(f"`oc {wrong}` passes, so this check has misread the help of oc.")
    for command in [*knowledge.as_written(), *knowledge.as_printed(lab)]:
        try:
            for words in calls_in(command.text):
                calls.add((command.rule, *words))
                mistakes.update(f"{command.rule}: {mistake}" for mistake in manual.mistakes(words))
        except ValueError as error:
            mistakes.add(f"{command.rule}: {error} in {command.text}")
    if mistakes:
        raise LabError("\n  ".join([f"{len(mistakes)} mistakes:", *sorted(mistakes)]))
    return f"{len(calls)} calls of oc use only subcommands and flags that it has"
