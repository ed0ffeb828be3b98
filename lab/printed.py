"""Decides whether a command that a report prints may be run in the lab.

Only one plain `oc` or `kubectl` call may. Everything is checked against a list of what is allowed, so a new verb or
flag is refused until someone has looked at it. What passes is started directly, never through a shell.
"""

import re
import shlex

from lab.common import LabError

# Words and quoted strings in which a shell would expand nothing, then perhaps a comment.
PLAIN = re.compile(r"""(?P<call>(?:[\w@%+=:,./ -]|'[^'\n]*'|"[^"$`\\!\n]*")+?)(?: +#[^\n]*)?""", re.ASCII)

READING = ("get", "describe", "logs", "wait", "events", "auth can-i", "rollout status", "rollout history")
CHANGING = (
    *("annotate", "create", "delete", "label", "patch", "scale", "set"),
    *("rollout pause", "rollout restart", "rollout resume", "rollout undo"),
    *("adm cordon", "adm drain", "adm taint", "adm uncordon", "adm certificate", "adm policy"),
)
# None of these chooses a server or credentials, or names a file.
SWITCHES = (
    *("-A", "--add", "--all", "--all-containers", "--all-namespaces", "--cascade", "--delete-emptydir-data"),
    *("--dry-run", "--force", "--ignore-daemonsets", "--ignore-not-found", "--list", "--no-headers", "--overwrite"),
    *("--previous", "--remove", "--show-labels", "--show-managed-fields", "--wait"),
)
FLAGS_WITH_VALUE = (
    *("-L", "-c", "-l", "-n", "-o", "-p", "-z", "--as", "--claim-name", "--clusterrole", "--containers"),
    *("--field-selector", "--for", "--from", "--from-literal", "--grace-period", "--hard", "--limits", "--mount-path"),
    *("--name", "--namespace", "--output", "--patch", "--replicas", "--requests", "--resource", "--role", "--selector"),
    *("--serviceaccount", "--since", "--sort-by", "--subresource", "--tail", "--timeout", "--to-revision", "--type"),
    "--verb",
)


class RefusedError(LabError):
    """The command is not one plain call aimed at the lab."""


def parse(command: str) -> list[str]:
    """The command's words, if it may be run."""
    plain = PLAIN.fullmatch(command)
    if not plain:
        raise RefusedError(f"`{command}` needs a shell")
    words = shlex.split(plain["call"])
    if words[:1] not in (["oc"], ["kubectl"]):
        raise RefusedError(f"`{command}` is not a call of oc or kubectl")
    if not has_verb(words, READING + CHANGING):
        raise RefusedError(f"`{command}` has a verb that the lab does not run")
    for word in words:
        if word.startswith("-") and not is_allowed_flag(word):
            raise RefusedError(f"`{command}` has the flag {word}, which the lab does not pass on")
    return words


def is_allowed_flag(word: str) -> bool:
    # Short flags can be joined, as in `-As URL`, so only the flag on its own counts.
    return word.partition("=")[0] in SWITCHES + FLAGS_WITH_VALUE


def has_verb(words: list[str], verbs: tuple[str, ...]) -> bool:
    return any(words[1 : 1 + len(verb.split())] == verb.split() for verb in verbs)


def only_reads(words: list[str]) -> bool:
    return has_verb(words, READING)
