"""The runner executes one plain call aimed at the lab, and nothing else."""

import unittest

from lab import printed


class PrintedCommands(unittest.TestCase):
    def assert_refused(self, reason: str, *commands: str) -> None:
        for command in commands:
            with self.subTest(command), self.assertRaisesRegex(printed.RefusedError, reason):
                printed.parse(command)

    def test_a_plain_call_is_split_as_a_shell_would(self) -> None:
        self.assertEqual(
            printed.parse("""oc patch svc/web -n shop -p '{"a": "b | $c; #d"}' # only if it is meant"""),
            ["oc", "patch", "svc/web", "-n", "shop", "-p", '{"a": "b | $c; #d"}'],
        )
        self.assertEqual(printed.parse("kubectl get pods -o=wide"), ["kubectl", "get", "pods", "-o=wide"])

    def test_other_programs_are_refused(self) -> None:
        self.assert_refused(
            "not a call of oc",
            "ssh core@node.example 'systemctl status kubelet'",
            "curl -k https://api.example:6443/readyz",
            "sudo oc get pods",
            "./oc get pods",
            "KUBECONFIG=other oc get pods",
        )

    def test_whatever_needs_a_shell_is_refused(self) -> None:
        self.assert_refused(
            "needs a shell",
            "oc get pods | grep web",
            "oc get pods > pods.txt",
            "oc create -f - < pod.yaml",
            "oc get pods; true",
            "oc get pods && true",
            "oc get pods &",
            "oc get pods\ntrue",
            "oc get pods # comment\ntrue",
            "oc delete $(oc get pods -o name)",
            "oc delete `oc get pods -o name`",
            'oc get pod "$POD"',
            "oc get pod web-*",
            "oc get pod 'web",
            "",
        )

    def test_verbs_that_run_something_or_leave_the_cluster_are_refused(self) -> None:
        verbs = ["debug node/a", "exec web", "rsh web", "edit svc/web", "cp web:a b", "login api.example", "proxy"]
        verbs += ["port-forward web 80", "config use-context other", "adm must-gather", "image info a", "some-plugin"]
        self.assert_refused("has a verb", *(f"oc {verb}" for verb in verbs), "oc -n shop debug web", "oc")

    def test_flags_that_aim_elsewhere_or_read_files_are_refused(self) -> None:
        flags = ["--server=https://api.example", "--server https://api.example", "'--server'=api.example"]
        flags += ["-s api.example", "-sapi.example", "-As api.example", "--kubeconfig=other", "--context other"]
        flags += ["--cluster=other", "--user=other", "--token=abc", "--insecure-skip-tls-verify", "--raw /api"]
        flags += ["-f https://files.example/pod.yaml", "--filename=pod.yaml", "-k folder", "--from-file=key", "--"]
        self.assert_refused("has the flag", *(f"oc get pods {flag}" for flag in flags))

    def test_only_reading_verbs_count_as_reading(self) -> None:
        self.assertTrue(printed.only_reads(printed.parse("oc rollout status deployment/web")))
        self.assertFalse(printed.only_reads(printed.parse("oc rollout restart deployment/web")))
