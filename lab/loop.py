"""Takes one scenario round the loop: healthy and quiet, broken and diagnosed, fixed as printed, quiet again."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from lab import printed, reports
from lab.cluster.lab import Lab
from lab.common import Json, LabError
from lab.scenario import Action, Part, Scenario
from lab.states import await_refusal, await_state

# Rules give a young fault up to 15 minutes to pass. The lab does not wait for that: it reads the same gather again,
# with the end of the gather moved on. Nothing is simulated, since each state lasts until someone acts.
LATER = timedelta(minutes=16)


class Loop:
    def __init__(self, lab: Lab, scenario: Scenario) -> None:
        self.lab, self.parts, self.namespace = lab, scenario.parts, scenario.name
        self.folder = lab.folder / "scenarios" / scenario.name
        # What the scenario has made that `inspect` does not find from the namespace, as (kind, name).
        self.extras: list[tuple[str, str]] = []

    def run(self) -> str:
        self.folder.mkdir(parents=True)
        try:
            self.set_up()
            findings = self.break_and_diagnose()
            commands = sum(self.fix(part, finding) for part, finding in findings)
            if findings:
                self.expect_quiet("fixed", [part.recovered or part.healthy for part in self.parts])
        finally:
            self.clean_up()
        causes = " and ".join(finding["rule"] for _, finding in findings)
        return f"{causes}; printed commands run: {commands}" if findings else "quiet"

    def set_up(self) -> None:
        self.lab.create_namespace(self.namespace)
        for part in self.parts:
            self.create(part.objects)
        self.expect_quiet("healthy", [part.healthy for part in self.parts])

    def break_and_diagnose(self) -> list[tuple[Part, Json]]:
        for part in self.parts:
            self.act(part.fault)
            await_state(self.lab.api, self.namespace, part.broken)
        gather = self.gather("broken")
        causes = [part.cause for part in self.parts if part.cause]
        at_once = self.diagnose(gather)
        reports.expect_only(at_once, causes)
        for cause in causes:
            if cause.at_once:
                reports.expect_problem(at_once, cause)
        if not causes:
            return []
        later = self.diagnose_later(gather)
        findings = [(part, reports.expect_problem(later, part.cause)) for part in self.parts if part.cause]
        reports.expect_only(later, causes)
        return findings

    def fix(self, part: Part, finding: Json) -> int:
        """Runs, in the printed order, every command that only reads and those that the scenario chooses."""
        remedy, pending, count = finding["remedy"], list(part.fix), 0
        for step in remedy["steps"]:
            command = filled(step, part.fill)
            is_chosen = bool(pending) and command.startswith(pending[0])
            try:
                words = printed.parse(command)
            except printed.RefusedError as refusal:
                if is_chosen:
                    raise
                self.note(f"refused: {refusal}")
                continue
            if is_chosen:
                pending.pop(0)
            if is_chosen or printed.only_reads(words):
                self.note(f"$ {command}\n{self.lab.run_printed(words)}")
                count += 1
        if pending:
            raise LabError(f"{finding['rule']} does not print `{pending[0]}`, but {remedy['commands']}")
        self.act(part.by_hand)
        await_state(self.lab.api, self.namespace, part.recovered or part.healthy)
        if not (check := (remedy["verify"] or {}).get("command")):
            raise LabError(f"{finding['rule']} does not say how to tell that its fix worked")
        self.note(f"$ {check}\n{self.lab.run_printed(printed.parse(check))}")
        return count + 1

    def expect_quiet(self, stage: str, states: list[Json]) -> None:
        for state in states:
            await_state(self.lab.api, self.namespace, state)
        self.lab.api.wait("Pod", self.namespace, "no pod is starting or stopping", are_settled)
        gather = self.gather(stage)
        # Straight after a fix the fault's events are fresh. Later, nothing is excused for being young.
        if stage == "fixed":
            reports.expect_only(self.diagnose(gather), [])
        reports.expect_only(self.diagnose_later(gather), [])

    def create(self, objects: dict[str, Json]) -> None:
        for key, fields in objects.items():
            kind, name = key.split()
            resource = self.lab.api.kinds[kind]
            if not resource.namespaced or resource.group.endswith(".example"):
                self.extras.append((kind, name))
            if kind == "Node":
                self.lab.add_nodes({name: fields})
            else:
                self.lab.create(kind, self.namespace, name, fields)

    def act(self, actions: list[Action]) -> None:
        for action in actions:
            match action:
                case str(command):
                    self.lab.run([*printed.parse(command), f"--namespace={self.namespace}"])
                case {"create": objects}:
                    self.create(objects)
                case {"wait": state}:
                    await_state(self.lab.api, self.namespace, state)
                case {"wait-until-refused": pod}:
                    await_refusal(self.lab.api, self.namespace, pod)
                case {"power-off": node}:
                    self.lab.kubelets.power_off(node)
                case {"power-on": node}:
                    self.lab.kubelets.power_on(node)
                case _:
                    raise LabError(f"Unknown action: {action}")

    def gather(self, stage: str) -> Path:
        """Gathers the nodes and what belongs to this scenario, since others run beside it."""
        api, own = self.lab.api, [("Namespace", self.namespace), *self.extras]
        names = [
            f"{api.kinds[kind].full_name}/{item['metadata']['name']}"
            for kind in {"Node", *(kind for kind, _ in own)}
            for item in api.items(kind, self.namespace)
            if kind == "Node" or (kind, item["metadata"]["name"]) in own
        ]
        self.lab.run(["oc", "adm", "inspect", "-n", self.namespace, "--dest-dir", self.folder / stage, *sorted(names)])
        return self.folder / stage

    def diagnose(self, gather: Path) -> Json:
        report: Json = json.loads(self.lab.mgtriage("analyze", gather, "--format", "json"))
        return report

    def diagnose_later(self, gather: Path) -> Json:
        with (gather / "timestamp").open("a") as timestamps:
            timestamps.write(f"{datetime.now(UTC) + LATER:%Y-%m-%d %H:%M:%S.%f} +0000 UTC\n")
        return self.diagnose(gather)

    def note(self, text: str) -> None:
        with (self.folder / "fix.log").open("a") as log:
            print(text, file=log)

    def clean_up(self) -> None:
        self.lab.api.delete("Namespace", None, self.namespace)
        for kind, name in reversed(self.extras):
            if kind == "Node":
                self.lab.kubelets.remove(name)
            else:
                self.lab.api.delete(kind, self.namespace, name)


def filled(step: Json, values: dict[str, str]) -> str:
    """Replaces only the word that the step itself marks as open."""
    command: str = step["command"]
    word = (step["fill"] or {}).get("word")
    return re.sub(rf"\b{word}\b", values[word], command) if word in values else command


def are_settled(pods: dict[str, Json]) -> bool:
    return all(p["status"]["phase"] != "Pending" and "deletionTimestamp" not in p["metadata"] for p in pods.values())
