id: cvo.workload-not-rolling-out
title: A Deployment of the release does not roll out
severity: error
confidence: likely
is: update-stalled

for: ClusterVersion
let:
  failure: condition(object, 'Failing')
  named: capture(failure, r'deployment (?<project>[\w-]+)/(?<name>[\w.-]+) (?:has a replica failure|is not available|is Progressing=False)')
  deployment: ref('Deployment', named.project, named.name)
when:
  - failure.status == 'True' && named != null
adjust:
  - {when: "within(failure, installing() ? '45m' : '10m')", severity: info}
subjects: [deployment, object]
cite: ["warnings(pods(deployment), '1h').take(1)", failure, failing(deployment)]
since: failure

summary: "{{ deployment }} does not get its new pods running, and the cluster version operator waits for it."
explanation: >-
  After it applies a Deployment, the cluster version operator waits for the rollout. It reports a failure when the pods cannot be
  created or the Deployment misses its progress deadline. The cause is with the pods: scheduling, an image pull, a quota, a webhook, or
  an SCC that was edited or outranks the usual one.
remedy: Read the events of the Deployment's ReplicaSet and pods, and correct what they show.
commands:
  - run: oc describe {{ cli(deployment) }}
    note: Read the Deployment's conditions
  - run: oc get events -n {{ named.project }} --field-selector type=Warning
    note: Read the warnings of its namespace
verify:
  run: oc adm upgrade
  expect: Failing=True is gone, and any update goes on.
  within: 15m
references:
  - {title: How the manifests of a release are applied, url: "https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/user/reconciliation.md"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          conditions:
            - {type: Failing, status: "True", message: "deployment openshift-insights/insights-operator has a replica failure FailedCreate: exceeded quota"}
  fires:
    - {name: its pods are refused, subject: Deployment openshift-insights/insights-operator, says: [exceeded quota]}
    - name: its pods have only just been replaced
      objects:
        ClusterVersion version:
          status:
            conditions:
              - type: Failing
                status: "True"
                lastTransitionTime: now-2m
                message: deployment openshift-insights/insights-operator is not available
      severity: info
  silent:
    - name: an operator is at fault instead
      objects:
        ClusterVersion version: {status: {conditions: [{type: Failing, status: "True", message: Cluster operator dns is degraded}]}}
