id: api.static-pod-missing
title: The kubelet does not start a control-plane pod whose manifest was installed
severity: error
confidence: likely
is: static-pod

for: ClusterOperator
logs:
  refused: {pattern: 'Could not process manifest file|Can.t process manifest file', unit: kubelet}
let:
  failure: failing(object).find(c, c.contains(['static pod lifecycle failure', 'Missing operand on node']))
  nodeName: capture(failure, r'on node:? "?([\w.-]*\w)')
  node: ref('Node', nodeName)
when:
  - failure != null
unless:
  # The manifest never arrived, or there is no kubelet to read it.
  - failure.contains(['NodeInstallerDegraded', 'InstallerPod', 'missing required resources'])
  - ready(node) == false
adjust:
  - {when: "within(failure, '20m') && (installing() || updating() || within(node, '1h'))", severity: info}
group: "'missing'"
subjects: [object]
affects: ["ifCollected(list('Pod', 'openshift-' + name(object))).filter(p, name(p).endsWith(name(object) + '-' + p.spec.nodeName) && !ready(p))"]
cite: [failure, "hits(refused).filter(l, within(l, '1h')).take(1)"]
since: failure

summary: >-
  The {{ name(object) }} pod has not appeared on {{ nodeName }}, and the rollout waits for it.
  {{ size(siblings) > 1 ? 'Pods are missing for ' + brief(siblings.filter(o, o != object)) + ' too.' : '' }}
explanation: >-
  The kubelet starts a static pod from its file in /etc/kubernetes/manifests, once the previous one has stopped. It does not
  when it cannot stop the old pod, when the file is unreadable, or when a copy left in that folder defines the same pod.
remedy: Look for stray files and leftover containers on the node, then restart its kubelet.
commands:
  - run: oc debug {{ 'node/' + nodeName }} -- chroot /host sh -c 'ls -l /etc/kubernetes/manifests; crictl ps -a'
    note: List the node's static pod files and containers
  - run: oc debug {{ 'node/' + nodeName }} -- chroot /host systemctl restart kubelet
    note: Restart the kubelet, once any stray files and containers are cleared
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True, and PROGRESSING and DEGRADED are False.
  within: 30m
collect:
  - run: oc adm node-logs {{ nodeName }} -u kubelet -u crio
    note: The kubelet's log says why it does not start the pod
references:
  - {title: Verifying node health, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#verifying-node-health"}

tests:
  base:
    objects:
      Node master-1: {status: {conditions: [{type: Ready, status: "True"}]}}
      ClusterOperator kube-scheduler:
        status: {conditions: [{type: Degraded, status: "True", message: "GuardControllerDegraded: Missing operand on node master-1"}]}
  fires:
    - {name: on a ready node, says: [has not appeared on master-1]}
    - name: one rollout of two operators
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "True", message: "GuardControllerDegraded: Missing operand on node master-1"}]}
      says: [missing for kube-scheduler too]
    - name: a few minutes into an update
      objects:
        ClusterOperator kube-scheduler:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "GuardControllerDegraded: Missing operand on node master-1"
                lastTransitionTime: now-5m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
    - name: the kubelet rejects the file
      journals:
        master-1/kubelet: "Could not process manifest file: invalid pod"
      says: [invalid pod]
  silent:
    - name: the node is down
      objects:
        Node master-1: {status: {conditions: [{type: Ready, status: Unknown}]}}
    - name: degraded for another reason
      objects:
        ClusterOperator kube-scheduler:
          status: {conditions: [{type: Degraded, status: "True", message: "TargetConfigControllerDegraded: configmap is invalid"}]}
    - name: the installer failed, so there was no pod to start
      objects:
        ClusterOperator kube-scheduler:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "NodeInstallerDegraded: 1 nodes are failing. GuardControllerDegraded: Missing operand on node master-1"
