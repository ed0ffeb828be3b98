"""The commands of the knowledge base: as rules write them, and as their tests print them."""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import yaml

from lab.cluster.lab import Lab
from lab.cluster.manifests import merged
from lab.common import PROJECT, Json, LabError

# Stands for a value that a rule fills in.
VALUE = "VALUE"


class Command(NamedTuple):
    rule: str
    text: str
    # The word that the reader must replace.
    open_word: str | None = None
    # The objects of the test that printed it, by "Kind namespace/name".
    objects: Json | None = None


@cache
def rules() -> dict[str, Json]:
    """By id. The files of the library are among them, as `lib.olm`."""
    files = sorted(PROJECT.glob("knowledge/*/*.yaml"))
    return {f"{file.parent.name}.{file.stem}": yaml.load(file.read_text(), yaml.CSafeLoader) for file in files}


def as_written() -> Iterator[Command]:
    """Also those that no test prints, and those that an article quotes between backticks."""
    for name, rule in rules().items():
        steps: list[Any] = [*rule.get("commands", []), *rule.get("collect", []), rule.get("verify", {})]
        steps += [step for shared in rule.get("steps", {}).values() for step in shared]
        texts = [step if isinstance(step, str) else step.get("run", "") for step in steps]
        for key in "explanation", "remedy", "warning", "versions":
            texts += re.findall(r"`(oc [^`]+)`", rule.get(key, ""))
        yield from (Command(name, re.sub(r"(?s)\{\{.*?\}\}(?!\})", VALUE, text)) for text in texts)


@cache
def firing_tests(lab: Lab) -> list[Json]:
    tests: list[Json] = json.loads(lab.mgtriage("rules", "commands"))["tests"]
    return tests


def as_printed(lab: Lab) -> Iterator[Command]:
    for test in firing_tests(lab):
        tests = rules().get(test["rule"], {}).get("tests", {})
        own = next((one for one in tests.get("fires", []) if one.get("name", "") == test["test"]), None)
        if own is None:
            raise LabError(f"The binary was built from another version of {test['rule']}. Build it again.")
        objects = merged(tests.get("base", {}).get("objects", {}), own.get("objects", {}))
        for step in test["steps"]:
            yield Command(test["rule"], step["command"], (step["fill"] or {}).get("word"), objects)
        yield from (Command(test["rule"], text, None, objects) for text in test["verify"] + test["collect"])
