id: node.not-initialised-by-cloud
title: The cloud controller has not initialised a node
severity: error
confidence: likely
is: machine
causes: [network, pod-not-starting]

for: Node
logs:
  failed: {pattern: 'error syncing .*requeuing|No VM found|failed to get (instance metadata|provider ID)', namespace: openshift-cloud-controller-manager}
let:
  taint: object.spec.taints.find(t, t.key == 'node.cloudprovider.kubernetes.io/uninitialized')
  lines: hits(failed).filter(l, within(l, '1h')).sortBy(l, !l.contains(name(object)))
when:
  - taint != null && olderThan(object, '15m')
group: "'cloud'"
subjects: [object, "workload(lines[0].writer)", "ref('ClusterOperator', 'cloud-controller-manager')"]
echoes: ['node\.cloudprovider\.kubernetes\.io/uninitialized']
cite: [lines.take(2), taint.key, "errors(ref('Namespace', 'openshift-cloud-controller-manager'), '30m').take(2)"]

summary: The taint node.cloudprovider.kubernetes.io/uninitialized is still on {{ brief(siblings) }}, and keeps nearly all pods away.
explanation: >-
  A node registers with this taint, and the cloud controller manager lifts it once it has found the instance and copied
  its addresses and zone. It cannot if its login fails, if the instance has another name or lies outside the configured
  datacenter, or if the node is no instance of that cloud at all.
versions: Wherever the external cloud controller manager runs, as on vSphere from 4.13.
remedy: Correct what the controller's log names. Remove the taint by hand only from a node that is not in that cloud.
commands:
  - run: oc get pods -n openshift-cloud-controller-manager
    note: See whether the cloud controller runs
  - run: oc get configmap cloud-provider-config -n openshift-config -o yaml
    note: Read its configuration
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.spec.taints}'
  expect: The taint is gone.
  within: 5m
references:
  - {title: The taint on vSphere nodes from 4.13, url: "https://github.com/openshift/assisted-installer/pull/629"}

tests:
  base:
    objects:
      Node worker-0: {spec: {taints: [{key: node.cloudprovider.kubernetes.io/uninitialized, effect: NoSchedule}]}}
  fires:
    - name: its VM is not found
      logs:
        openshift-cloud-controller-manager/ccm/manager: "error syncing 'worker-0': failed to get provider ID for node worker-0: No VM found, requeuing"
      says: [No VM found]
  silent:
    - name: it has just joined
      objects:
        Node worker-0: {metadata: {creationTimestamp: now-2m}}
