id: node.kubelet-version-skew
title: Kubelets are too far from the API server's version
severity: warning
confidence: proven
is: update-blocked

for: ClusterOperator
let:
  skew: condition(object, 'Upgradeable')
  nodes: list('Node').filter(n, skew.contains(name(n)))
when:
  - name(object) == 'kube-apiserver' && skew.status == 'False' && skew.reason.contains('KubeletMinorVersion')
adjust:
  - {when: "updating() || skew.reason.contains('NextUpgrade')", severity: info}
subjects: [nodes.take(3), "distinct(nodes.map(n, poolOf(n)))", object]
cite: [skew, "nodes.take(2).map(n, n.status.nodeInfo.kubeletVersion)"]
since: skew

summary: >-
  The kubelet on {{ first(brief(nodes), 'some nodes') }} is of a version that
  {{ skew.reason.contains('NextUpgrade') ? 'the next minor release' : 'this API server' }} does not support, which blocks minor updates.
explanation: >-
  A kubelet may lag the API server by one minor version, or two between extended-support releases, and never lead it. Nodes
  fall behind when their pool is paused or degraded, and RHEL workers when their playbook is not run.
remedy: Unpause or repair the nodes' pool and let it finish before updating further.
commands:
  - run: oc get machineconfigpools
    note: See which pool is paused or degraded
  - run: oc get nodes -o wide
    note: Compare the kubelets' versions
verify:
  run: oc get nodes
  expect: Every node shows the same VERSION.
  within: 1h
references:
  - {title: Nodes whose kubelet version differs from the cluster's, url: "https://access.redhat.com/solutions/4602641"}

tests:
  base:
    objects:
      ClusterOperator kube-apiserver:
        status: {conditions: [{type: Upgradeable, status: "False", reason: KubeletMinorVersion_KubeletMinorVersionUnsupported, message: Unsupported kubelet minor version on node worker-0}]}
      Node worker-0: {}
  fires:
    - name: a node left behind
      subject: Node worker-0
    - name: the pools are still following an update
      objects:
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: blocked for another reason
      objects:
        ClusterOperator kube-apiserver: {status: {conditions: [{type: Upgradeable, status: "False", reason: FeatureGates_RestrictedFeatureGates}]}}
