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
  - name(object) in ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler']
  - failure != null
unless:
  # The manifest never arrived, or there is no kubelet to read it.
  - failure.contains(['NodeInstallerDegraded', 'InstallerPod', 'missing required resources'])
  - ready(node) == false
adjust:
  - {when: "within(failure, '20m') && (installing() || updating() || within(node, '1h'))", severity: info}
group: "'missing'"
subjects: [object]
affects: ["first(list('Pod', 'openshift-' + name(object)), []).filter(p, name(p).endsWith(name(object) + '-' + p.spec.nodeName) && !ready(p))"]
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
  - oc debug {{ 'node/' + nodeName }} -- chroot /host sh -c 'ls -l /etc/kubernetes/manifests; crictl ps -a'
  - "oc debug {{ 'node/' + nodeName }} -- chroot /host systemctl restart kubelet # once any stray files and containers are cleared"
collect:
  - oc adm node-logs {{ nodeName }} -u kubelet -u crio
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
  silent:
    - name: the node is down
      objects:
        Node master-1: {status: {conditions: [{type: Ready, status: Unknown}]}}
