"""The scenario files, and the checks that the loop makes, without a control plane."""

import tempfile
import unittest
from pathlib import Path

from lab import reports, scenario, states
from lab.common import Json, LabError
from lab.programs import Programs

CAUSE = scenario.Cause("workload.quota-exceeded", "ResourceQuota compute", "exceeded quota")


def finding(rule: str, severity: str, *effects: Json) -> Json:
    return {
        "rule": rule,
        "severity": severity,
        "summary": "No room.",
        "subjects": [{"kind": "ResourceQuota", "name": "compute"}],
        "evidence": [{"excerpt": "exceeded quota: compute"}],
        "effects": list(effects),
    }


class Scenarios(unittest.TestCase):
    def test_a_pair_runs_both_parts_in_its_own_namespace(self) -> None:
        pair = next(one for one in scenario.load_all() if one.name == "pair-claim-and-taint")
        self.assertEqual(len(pair.parts), 2)
        self.assertIn("PersistentVolume pair-claim-and-taint", pair.parts[0].objects)

    def test_a_faulty_file_is_named_with_its_mistake(self) -> None:
        valid = "about: a\nobjects: {}\nhealthy: {}\nfault: []\nbroken: {}\n"
        mistakes = {
            f"format: 2\n{valid}": "format: 1",
            f"format: 1\n{valid}fixes: []": "fixes",
            f"format: 1\n{valid}fix: [oc delete]": "`cause` goes with",
        }
        with tempfile.TemporaryDirectory() as folder:
            for text, words in mistakes.items():
                (file := Path(folder, "faulty.yaml")).write_text(text)
                with self.subTest(words), self.assertRaisesRegex(LabError, f"faulty.yaml: .*{words}"):
                    scenario.load(file)

    def test_a_state_needs_every_field_that_it_names(self) -> None:
        pod = {"conditions": [{"type": "Ready", "status": "False"}, {"type": "Initialized", "status": "True"}]}
        self.assertTrue(states.matches(pod, {"conditions": [{"type": "Init", "status": "True"}], "podIP": None}))
        self.assertFalse(states.matches(pod, {"conditions": [{"type": "Ready", "status": "True"}]}))

    def test_the_cause_must_be_a_root_and_the_only_problem(self) -> None:
        cause, other = finding(CAUSE.rule, "error"), finding("generic.workload-short", "error")
        reports.expect_only({"findings": [cause, finding("node.cordoned", "info")]}, [CAUSE])
        with self.assertRaises(LabError):
            reports.expect_only({"findings": [cause, other]}, [CAUSE])
        for wrong in finding(CAUSE.rule, "info"), finding("generic.workload-short", "error", cause):
            with self.assertRaises(LabError):
                reports.expect_problem({"findings": [wrong]}, CAUSE)

    def test_missing_programs_are_named_with_how_to_get_them(self) -> None:
        with self.assertRaisesRegex(LabError, r"(?s)etcd 3\..*micromamba create.*cargo build"):
            Programs.find(Path("absent"), Path("absent/mgtriage"))
