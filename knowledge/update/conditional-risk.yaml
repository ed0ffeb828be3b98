id: update.conditional-risk
title: The cluster has weighed the declared risks of this update
severity: warning
confidence: proven
is: advice
verdict: wait

for: ClusterVersion
each: object.status.conditionalUpdates
let:
  advice: item.conditions.find(c, c.type == 'Recommended')
  applying: first(item.risks.filter(r, r.name == advice.reason || contains(advice, r.url)), item.risks)
  names: first(brief(applying.map(r, r.name)), advice.reason, 'a declared risk')
when:
  - item.release.version == target
adjust:
  - {when: "advice.status == 'True'", verdict: go, severity: info}
  - {when: "advice.status != 'False'", confidence: possible}
cite: [advice, "applying.map(r, r.message)"]

summary: >-
  {{ advice.status == 'True' ? 'By its own account the cluster is not exposed to ' + names
  : advice.status == 'False' ? 'By its own account the cluster is exposed to ' + names + ', so this update is not recommended'
  : 'It is unknown whether the cluster is exposed to ' + names + ', as it could not evaluate that' }}.
explanation: >-
  Red Hat declares the known faults of an update as risks, most with a query that tells whether a cluster is exposed. The cluster runs those
  queries on its own metrics, which is better evidence than a must-gather.
remedy: "{{ advice.status == 'True' ? 'Nothing is needed.' : 'Choose a recommended release, or read the risk and accept it.' }}"
commands:
  - run: oc adm upgrade --include-not-recommended
    when: advice.status != 'True'
    note: Read the risk, and see which releases are recommended
references:
  - {title: "{{ applying[0].name }}", url: "{{ applying[0].url }}"}
  - {title: "{{ applying[1].name }}", url: "{{ applying[1].url }}"}
  - {title: "{{ applying[2].name }}", url: "{{ applying[2].url }}"}
  - {title: Runbook for an update risk that might apply, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-version-operator/OpenShiftUpdateRiskMightApply.md"}

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          conditionalUpdates:
            - release: {version: 4.14.9}
              risks: [{name: Harmless, url: "https://example.com/a"}, {name: NodesHang, url: "https://example.com/b"}]
              conditions: [{type: Recommended, status: "False", reason: NodesHang, message: Nodes hang.}]
            - release: {version: 4.14.8}
              risks: [{name: Harmless}]
              conditions: [{type: Recommended, status: "True"}]
            - release: {version: 4.14.7}
              risks: [{name: Harmless}]
              conditions: [{type: Recommended, status: Unknown, reason: EvaluationFailed}]
  fires:
    - {name: exposed, update_to: 4.14.9, verdict: wait, says: ["exposed to NodesHang,", example.com/b]}
    - {name: not exposed, update_to: 4.14.8, verdict: go, says: [not exposed], severity: info}
    - {name: unknown, update_to: 4.14.7, verdict: wait, says: [It is unknown], confidence: possible}
  silent:
    - {name: another target, update_to: 4.14.10}
