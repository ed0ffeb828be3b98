"""Builds whole objects from the few fields that matter, with the rest from templates.yaml."""

import json
from string import Template
from typing import Any

import yaml

from lab.common import LAB, Json

TEMPLATES: Json = yaml.safe_load((LAB / "cluster/templates.yaml").read_text())

# Where a pod's spec is, for the shorthands `pod` and `container`.
POD_SPECS = {"Pod": ["spec"], "CronJob": ["spec", "jobTemplate", "spec", "template", "spec"]}
USUAL_POD_SPEC = ["spec", "template", "spec"]


def merged(base: Any, patch: Any) -> Any:
    """As a JSON merge patch: maps are merged, null removes a key, and anything else replaces."""
    if not isinstance(base, dict) or not isinstance(patch, dict):
        return patch
    both = base | {key: merged(base.get(key), value) for key, value in patch.items()}
    return {key: value for key, value in both.items() if value is not None}


def build(kind: str, namespace: str | None, name: str, fields: Json) -> Json:
    """In `fields`, `pod` adds to the pod's spec and `container` to its first container."""
    first, _, rest = name.partition(".")
    template = json.loads(Template(json.dumps(TEMPLATES.get(kind, {}))).substitute(NAME=name, FIRST=first, REST=rest))
    identity = {"kind": kind, "metadata": {"name": name, "namespace": namespace}}
    item: Json = merged(merged(template, json.loads(json.dumps(fields))), identity)
    if "pod" in item or "container" in item:
        spec = item
        for key in POD_SPECS.get(kind, USUAL_POD_SPEC):
            spec = spec[key]
        spec.update(item.pop("pod", {}))
        spec["containers"][0] = merged(spec["containers"][0], item.pop("container", {}))
    return item
