id: update.risks-not-applicable
title: Some risks of this update do not apply to the cluster
severity: info
confidence: likely
is: advice
verdict: go

for: ClusterVersion
let:
  cleared: declaredRisks(target).filter(r, r.exposed == false)
when:
  - size(cleared) > 0
cite: ["distinct(cleared.flatMap(r, r.conditions.filter(c, c.holds == false).map(c, c.field)))"]

summary: The cluster is not exposed to {{ plural(cleared, 'declared risk') }} of this update, namely {{ join(cleared.map(r, r.name), ', ') }}.
explanation: >-
  Red Hat declares the known faults of an update as risks, each with the conditions under which it can occur. For these, the collected
  data shows that a condition does not hold.
remedy: Nothing is needed.

tests:
  base:
    update_to: 4.11.52
    objects:
      ClusterVersion version: {status: {desired: {version: 4.11.50}, history: [{state: Completed, version: 4.11.50}]}}
      Infrastructure cluster: {status: {platformStatus: {type: AWS}}}
  fires:
    - {name: another platform, verdict: go, says: [BrokenBaremetalProvisioning]}
    - name: no object of the kind that a risk needs
      update_to: 4.18.5
      objects:
        ClusterVersion version: {status: {desired: {version: 4.17.20}, history: [{state: Completed, version: 4.17.20}]}}
        Network.config.openshift.io cluster: {spec: {networkType: OVNKubernetes}}
      says: [OVNEgressIPFailure]
  silent:
    - {name: a target with no declared risk, update_to: 4.6.30}
