"""Sends each printed command whose kinds exist in the lab to the API server: changes as a server-side dry run."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, suppress

import yaml

from lab import printed
from lab.cluster.api import ApiError
from lab.cluster.lab import Lab
from lab.commands import knowledge
from lab.commands.knowledge import Command
from lab.common import LAB, Json, LabError
from lab.states import await_state

VALUES: dict[str, str] = yaml.safe_load((LAB / "commands/values.yaml").read_text())

NEVER = re.compile(r"\b(ssh|curl|oc debug)\b")
# The call before the first pipe or redirection.
FIRST_CALL = re.compile(r"""(?:[^|>'"]|'[^']*'|"[^"]*")*""")
# These need something that runs, or OpenShift's own API.
NEEDING_MORE = ("logs", "wait", "rollout status", "rollout undo", "adm policy", "create route")
# It fails unless an earlier step has really added the taint.
REMOVES_TAINT = re.compile(r"adm taint .*-$")
ON_NODES = ("adm cordon", "adm drain", "adm uncordon")
# These have no dry run, and change only the stand-in object.
WITHOUT_DRY_RUN = ("rollout pause", "rollout restart", "rollout resume", "adm certificate")
WITH_SUBCOMMAND = ("adm", "rollout", "set", "auth")


def check(lab: Lab) -> str:
    outcomes, failures = Counter[str](), []
    for command in {command.text: command for command in knowledge.as_printed(lab)}.values():
        try:
            outcomes[try_out(lab, command)] += 1
        except LabError as error:
            failures.append(f"{command.rule}: {error}")
    if failures:
        raise LabError("\n  ".join([f"{len(failures)} commands fail:", *failures]))
    return ", ".join(f"{count} {outcome}" for outcome, count in sorted(outcomes.items()))


def try_out(lab: Lab, command: Command) -> str:
    text = command.text
    if word := command.open_word:
        text = re.sub(rf"\b{word}\b", VALUES.get(word, "example"), text)
    first_call = FIRST_CALL.match(text)
    try:
        words = printed.parse(first_call[0].strip() if first_call else text)
    except printed.RefusedError:
        return "not run"
    if NEVER.search(text) or printed.has_verb(words, NEEDING_MORE) or REMOVES_TAINT.search(text):
        return "not run"
    targets = list(targets_of(words))
    if any(lab.api.kind_named(word) is None for word, _ in targets):
        return "of kinds that the lab lacks"
    with ExitStack() as made:
        namespace = namespace_of(words)
        with suppress(ApiError):
            lab.create_namespace(namespace)
        for word, name in targets:
            kind = lab.api.kind_named(word)
            if name and kind == "PersistentVolumeClaim" and words[1] == "patch":
                bound_claim(lab, made, namespace, name)
            elif name and kind:
                stand_in(lab, made, kind, namespace, name, command.objects or {})
        is_dry = not printed.has_verb(words, printed.READING + WITHOUT_DRY_RUN)
        lab.run_printed([*words, "--dry-run=server"] if is_dry else words)
    return "reads pass" if printed.only_reads(words) else "changes pass"


def namespace_of(words: list[str]) -> str:
    return words[words.index("-n") + 1] if "-n" in words else "default"


def targets_of(words: list[str]) -> Iterator[tuple[str, str | None]]:
    """Each type that a call names, with the object's name if it gives one."""
    operands = [word for word in operands_of(words[3 if words[1] in WITH_SUBCOMMAND else 2 :]) if is_name(word)]
    if printed.has_verb(words, ON_NODES):
        yield from (("nodes", name.rpartition("/")[2]) for name in operands)
    elif printed.has_verb(words, ("adm certificate",)):
        yield from (("csr", name.rpartition("/")[2]) for name in operands[1:])
    elif words[1] == "create":
        sources = [word.removeprefix("--from=").partition("/") for word in words if word.startswith("--from=")]
        yield from [(operands[0], None), *((kind, name) for kind, _, name in sources)]
    elif words[1] == "auth" or not operands:
        return
    elif "/" in operands[0]:
        yield from ((kind, name) for kind, _, name in (word.partition("/") for word in operands) if name)
    else:
        names: list[str | None] = [*operands[1:]] or [None]
        yield from ((kind, name) for kind in operands[0].split(",") for name in names)


def operands_of(words: list[str]) -> Iterator[str]:
    """Leaves out the flags and their values."""
    for before, word in zip(["", *words], words, strict=False):
        if not word.startswith("-") and before not in printed.FLAGS_WITH_VALUE:
            yield word


def is_name(operand: str) -> bool:
    """Not a label, annotation or taint to set (`key=value`) or to remove (`key-`)."""
    return "=" not in operand and not operand.endswith("-")


def stand_in(lab: Lab, made: ExitStack, kind: str, namespace: str, name: str, examples: Json) -> None:
    """Creates the object that a command names, with the fields of the rule's test if the API server takes them."""
    keys = [key for key in examples if re.fullmatch(rf"{kind}\S* (\S+/)?{re.escape(name)}", key)]
    example = examples[keys[0]] if keys else {}
    metadata = {key: value for key, value in example.get("metadata", {}).items() if key in ("labels", "finalizers")}
    content = {key: value for key, value in example.items() if key not in ("metadata", "status")}
    complete_containers(content)
    if kind == "ResourceQuota":
        content.setdefault("spec", {"hard": {"pods": "1"}})
    for fields in content | {"metadata": metadata}, {"metadata": metadata}:
        try:
            lab.create(kind, namespace, name, fields)
        except ApiError as error:
            if error.status == 409:
                return
            refusal = error
            continue
        # These take a while to go, and the next command may need one of the same name.
        if kind not in ("Namespace", "CustomResourceDefinition"):
            made.callback(remove, lab, kind, namespace, name)
        return
    raise LabError(f"templates.yaml does not give a valid {kind}: {refusal}")


def bound_claim(lab: Lab, made: ExitStack, namespace: str, name: str) -> None:
    """A claim can be enlarged only once it is bound, and if its class allows that."""
    own = f"{namespace}-{name}"
    of_class = {"spec": {"storageClassName": own}}
    parts: list[tuple[str, str, Json]] = [
        ("StorageClass", own, {"allowVolumeExpansion": True}),
        ("PersistentVolume", own, of_class),
        ("PersistentVolumeClaim", name, of_class),
    ]
    for kind, part, fields in parts:
        lab.create(kind, namespace, part, fields)
        made.callback(remove, lab, kind, namespace, part)
    await_state(lab.api, namespace, {f"PersistentVolumeClaim {name}": {"status": {"phase": "Bound"}}})


def complete_containers(workload: Json) -> None:
    """A test gives only the fields that its rule reads."""
    for container in workload.get("spec", {}).get("template", {}).get("spec", {}).get("containers", []):
        container.setdefault("name", "app")
        container.setdefault("image", "registry.example/app:1")
        for key, probe in container.items():
            if key.endswith("Probe") and not probe.keys() & {"exec", "httpGet", "tcpSocket", "grpc"}:
                probe["tcpSocket"] = {"port": 8080}


def remove(lab: Lab, kind: str, namespace: str, name: str) -> None:
    lab.api.delete(kind, namespace, name)
    with suppress(ApiError):
        lab.api.patch(kind, namespace, name, {"metadata": {"finalizers": None}})
