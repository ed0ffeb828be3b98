id: update.pool-paused
title: A paused pool will not take the update
severity: warning
confidence: proven
is: pool-stalled
verdict: wait

for: MachineConfigPool
when:
  - object.spec.paused == true && object.status.machineCount != 0
adjust:
  - {when: "name(object) == 'master'", verdict: blocked, severity: error}
cite: [object.spec.paused]

summary: >-
  {{ object }} is paused, so {{ name(object) == 'master' ? 'the update cannot finish' : 'its nodes will stay at the old release' }}.
explanation: >-
  A paused pool gives its nodes no new config. An update waits for the master pool, but is reported complete without the others. Pausing
  those is how canary and control-plane-only updates are done.
remedy: >-
  Unpause the pool{{ name(object) == 'master' ? '' : ', unless you plan to update its nodes later' }}.
commands:
  - run: oc patch {{ cli(object) }} --type merge -p '{"spec":{"paused":false}}'
    note: Unpause the pool, unless it is a worker pool that is to be updated later
warning: If a config is pending, the pool's nodes then drain and reboot in turn.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.spec.paused}'
  expect: It prints false.
  within: 1m
references:
  - {title: "How the kubelet's CA is renewed, and what a pause does to it", url: "https://access.redhat.com/solutions/5651701"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    update_to: 4.14.25
  fires:
    - {name: workers, objects: {MachineConfigPool worker: {spec: {paused: true}}}, verdict: wait, says: [stay at the old release]}
    - {name: masters, objects: {MachineConfigPool master: {spec: {paused: true}}}, verdict: blocked, says: [cannot finish], severity: error}
  silent:
    - {name: it has no nodes, objects: {MachineConfigPool infra: {spec: {paused: true}, status: {machineCount: 0}}}}
