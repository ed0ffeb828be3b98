"""Claims and volumes, against the binder: which volume a claim gets, if any."""

from lab.cluster.lab import Lab
from lab.common import Json
from lab.oracles.comparison import Sample, ask, each, verdict, write_bundle

MODES = ["ReadWriteOnce", "ReadWriteMany", "ReadOnlyMany"]
LABELS = {"tier": ["gold", "silver"], "site": ["east", "west"]}
SIZES = ["1G", "1Gi", "1500Mi", "2Gi", "5G", "10Gi"]


def compare(sample: Sample, lab: Lab) -> str:
    """Each claim has a class and volumes of its own, so that no claim takes another's."""
    namespace, volumes, claims = sample.namespace, dict[str, Json](), dict[str, Json]()
    for number in range(sample.size):
        claim = f"claim-{number}"
        own = random_volumes(sample, claim)
        volumes |= own
        claims[claim] = random_claim(sample, claim, list(own))
    lab.create_namespace(namespace)
    try:
        each(lambda name: lab.create("PersistentVolume", None, name, volumes[name]), volumes)
        lab.api.wait("PersistentVolume", None, "the volumes are available", lambda found: is_offered(found, volumes))
        before = lab.api.items("PersistentVolume")
        before += each(lambda name: lab.create("PersistentVolumeClaim", namespace, name, claims[name]), claims)
        real = ask_binder(lab, namespace)
    finally:
        lab.api.delete("PersistentVolumeClaim", namespace)
        lab.api.delete("PersistentVolume", None)
        lab.api.delete("Namespace", None, namespace)
    bound = sum(answer != ["none"] for answer in real.values())
    return verdict(
        lab, real, ask(lab, "binder", write_bundle(lab, namespace, before)), f"claims agree; {bound} are bound"
    )


def is_offered(found: dict[str, Json], volumes: dict[str, Json]) -> bool:
    return all(found[name]["status"]["phase"] == "Available" for name in volumes)


def random_volumes(sample: Sample, claim: str) -> dict[str, Json]:
    """The binder takes either of two that have the same size, different sets of as many access modes, or each a
    reservation. So none of those occurs."""
    modes, sizes = sample.some(MODES, least=3, most=3), sample.some(SIZES, least=1, most=3)
    volumes = [random_volume(sample, claim, size, modes[: sample.one(1, 2, 3)]) for size in sizes]
    if sample.chance(0.25):
        volumes[0]["spec"]["claimRef"] = {"namespace": sample.namespace, "name": sample.one(claim, claim, "another")}
    return {f"{claim}-volume-{place}": volume for place, volume in enumerate(volumes)}


def random_volume(sample: Sample, claim: str, size: str, modes: list[str]) -> Json:
    spec = {
        "capacity": {"storage": size},
        "accessModes": modes,
        "storageClassName": claim if sample.chance(0.9) else "other",
        "volumeMode": "Block" if sample.chance(0.1) else None,
        "volumeAttributesClassName": "fast" if sample.chance(0.05) else None,
        # Only a CSI volume may have an attributes class.
        "nfs": None,
        "csi": {"driver": "disk.example", "volumeHandle": claim},
    }
    return {"metadata": {"labels": sample.labels(LABELS, 0.7)}, "spec": spec}


def random_claim(sample: Sample, name: str, volumes: list[str]) -> Json:
    spec = {
        "resources": {"requests": {"storage": sample.one("500Mi", "1G", "1Gi", "1024Mi", "2G", "5Gi")}},
        "accessModes": sample.some(MODES, least=1, most=sample.one(1, 1, 2)),
        "storageClassName": name,
        "volumeMode": "Block" if sample.chance(0.1) else None,
        "volumeAttributesClassName": "fast" if sample.chance(0.05) else None,
        "selector": sample.selector(LABELS) if sample.chance(0.25) else None,
        "volumeName": sample.one(*volumes) if sample.chance(0.15) else None,
    }
    return {"spec": spec}


def ask_binder(lab: Lab, namespace: str) -> dict[str, list[str]]:
    """The binder takes claims in turn, and writes nothing for some that it cannot bind. So one more claim goes last."""
    spec = {"spec": {"storageClassName": "last"}}
    lab.create("PersistentVolume", None, "last", spec)
    lab.create("PersistentVolumeClaim", namespace, "last", spec)
    claims = lab.api.wait("PersistentVolumeClaim", namespace, "the last claim is bound", is_last_bound)
    del claims["last"]
    # Binding begins by writing the claim's uid into the volume. The claim's own status can follow seconds later.
    volumes = {
        v["spec"].get("claimRef", {}).get("uid"): v["metadata"]["name"] for v in lab.api.items("PersistentVolume")
    }
    return {name: [volumes.get(claim["metadata"]["uid"], "none")] for name, claim in claims.items()}


def is_last_bound(claims: dict[str, Json]) -> bool:
    return bool(claims["last"]["status"]["phase"] == "Bound")
