id: cvo.default-scc-changed
title: A change to a default SCC blocks the update
severity: warning
confidence: proven
is: update-blocked
supersedes: [cvo.not-upgradeable]

for: [ClusterOperator, ClusterVersion]
let:
  gate: >-
    object.status.conditions.find(c, c.status == (c.type == 'Failing' ? 'True' : 'False') && contains(c, 'SecurityContextConstraints object(s) have mutated'))
  changed: split(capture(gate, r'have mutated \[([^\]]+)'), ' ')
when:
  - gate != null
adjust:
  - {when: "gate.type == 'Failing'", severity: error}
group: "'scc'"
subjects: ["changed.map(s, ref('SecurityContextConstraints.security.openshift.io', s))", "ref('ClusterOperator', 'kube-apiserver')"]
affects: [object]
echoes: [ClusterNotUpgradeable]
cite: [gate]
since: gate

summary: >-
  The update is blocked because of changes to the default {{ size(changed) == 1 ? 'SCC' : 'SCCs' }} {{ brief(changed) }}.
explanation: >-
  From 4.4 the release manages the default SCCs and would overwrite any change, so 4.3 refuses to update while one differs. The usual change
  is a user that `oc adm policy add-scc-to-user` added.
versions: 4.3.
remedy: Grant the SCC through a role, or copy it under another name with your changes. Then take the changes out of the default one.
commands:
  - run: oc get scc {{ changed }} -o yaml > scc.yaml
    note: Save the SCCs, and see what was changed
warning: A workload that loses its access cannot create pods, so grant it the new way first.
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Restoring a default SCC that blocks an update, url: "https://access.redhat.com/solutions/4972291"}
  - {title: The bug, url: "https://bugzilla.redhat.com/show_bug.cgi?id=1818893"}
  - {title: A report of this fault, url: "https://github.com/redhat-cop/ocp4-helpernode/issues/46"}

tests:
  fires:
    - name: two were changed
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Upgradeable, status: "False", message: "Default SecurityContextConstraints object(s) have mutated [anyuid privileged]"}]}
      subject: SecurityContextConstraints anyuid
      says: [anyuid and privileged]
    - name: an update is refused for it
      objects:
        ClusterVersion version:
          status:
            conditions: [{type: Failing, status: "True", message: "Default SecurityContextConstraints object(s) have mutated [anyuid]"}]
      severity: error
  silent:
    - name: put back
      objects: {ClusterOperator kube-apiserver: {status: {conditions: [{type: Upgradeable, status: "True"}]}}}
