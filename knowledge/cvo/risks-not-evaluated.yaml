id: cvo.risks-not-evaluated
title: The cluster cannot tell whether declared update risks apply to it
severity: info
confidence: proven
is: symptom

for: ClusterVersion
let:
  undecided: object.status.conditionalUpdates.filter(u, u.conditions.exists(c, c.type == 'Recommended' && c.reason == 'EvaluationFailed' && !within(c, '1h')))
when:
  - size(undecided) > 0
echoes: [CannotEvaluateConditionalUpdates]
cite: ["undecided[0].conditions.filter(c, c.type == 'Recommended')", "alerts('CannotEvaluateConditionalUpdates')"]

summary: The risks of an update to {{ brief(undecided.map(u, u.release.version)) }} cannot be evaluated, so it is not recommended.
explanation: >-
  Most declared risks come with a query that the cluster version operator sends to the cluster's monitoring stack. While that fails, the
  update is held back as if the risk applied.
remedy: Repair monitoring, which the evaluation queries. Until then, read each risk and judge it by hand.
commands:
  - run: oc adm upgrade --include-not-recommended
    note: Read the risks
references:
  - {title: Runbook for an update risk that might apply, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-version-operator/OpenShiftUpdateRiskMightApply.md"}

tests:
  fires:
    - name: monitoring does not answer
      objects:
        ClusterVersion version:
          status:
            conditionalUpdates:
              - {release: {version: 4.14.9}, conditions: [{type: Recommended, status: Unknown, reason: EvaluationFailed, message: query failed}]}
      says: [4.14.9]
  silent:
    - name: evaluated
      objects:
        ClusterVersion version:
          status: {conditionalUpdates: [{release: {version: 4.14.9}, conditions: [{type: Recommended, status: "True", reason: AsExpected}]}]}
