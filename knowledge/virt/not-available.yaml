id: virt.not-available
title: OpenShift Virtualization reports that one of its parts is not available
severity: error
confidence: possible
is: operator-degraded
supersedes: [generic.failing-condition]

for: [HyperConverged.hco.kubevirt.io, KubeVirt.kubevirt.io]
let:
  bad: failing(object).filter(c, c.type in ['Available', 'Degraded'])
  short: ifCollected(list('Deployment', ns(object)) + list('DaemonSet', ns(object))).filter(w, !ready(w))
when:
  - size(bad) > 0
adjust:
  - {when: "bad.all(c, within(c, '15m'))", severity: info}
group: ns(object)
subjects: [object, short.take(6)]
cite: [bad]
since: bad[0]

summary: >-
  {{ object }} reports {{ brief(bad.map(c, c.type + '=' + c.status)) }}.
  {{ size(short) > 0 ? 'Short of pods: ' + brief(short) + '.' : '' }}
explanation: >-
  The HyperConverged resource sums up KubeVirt, the disk importer, the network add-ons and the templates, and each of those
  waits for all its pods. One virt-handler that is not ready is enough. Running guests are not stopped by this, but
  operator updates are held.
remedy: Repair the pods of the part that the message names.
commands:
  - run: oc get pods -n {{ ns(object) }} -o wide
    note: List the pods
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="Degraded")].status}'
  expect: It prints False.
  within: 10m
references:
  - title: The conditions of the HyperConverged resource
    url: https://github.com/kubevirt/hyperconverged-cluster-operator/blob/main/docs/conditions.md

tests:
  base:
    objects:
      DaemonSet openshift-cnv/virt-handler: {status: {desiredNumberScheduled: 3, numberReady: 2}}
      KubeVirt.kubevirt.io openshift-cnv/kubevirt:
        status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: now-2h}]}
  fires:
    - name: a handler is missing
      says: ["Short of pods: virt-handler"]
    - name: for only five minutes
      objects:
        KubeVirt.kubevirt.io openshift-cnv/kubevirt:
          status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: now-5m}]}
      severity: info
  silent:
    - name: an update is rolling out
      objects:
        KubeVirt.kubevirt.io openshift-cnv/kubevirt:
          status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}
