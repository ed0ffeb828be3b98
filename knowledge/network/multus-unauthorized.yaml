id: network.multus-unauthorized
title: Multus is refused by the API server, so a node starts no pods
severity: error
confidence: likely
is: network
tags: [multus]
supersedes: [generic.pod-not-starting]

for: Pod
let:
  refusal: >-
    warnings(object, '30m').find(e, e.reason == 'FailedCreatePodSandBox'
    && e.matches(r'error (waiting for|getting) pod: (Unauthorized|.*(x509: |is forbidden|provide credentials))'))
  multus: ifCollected(pods(nodeOf(object))).find(p, ns(p) == 'openshift-multus' && label(p, 'app') == 'multus')
when:
  - waitsForNetwork(object)
  - refusal != null
adjust:
  - {when: "within(object, '5m')", severity: info}
group: "'multus'"
subjects: ["ref('DaemonSet', 'openshift-multus', 'multus')", multus, "ref('Node', object.spec.nodeName)"]
affects: [workload(object), object]
echoes: ['error (waiting for|getting) pod: ']
cite: [refusal, "errors(multus, '30m').take(1)"]

summary: >-
  Multus on {{ brief(distinct(siblings.map(p, p.spec.nodeName))) }} cannot authenticate with the API server, which leaves
  {{ plural(siblings, 'pod') }} without a network.
explanation: >-
  Multus reads each new pod from the API, with credentials that it keeps on the node. They go stale when the cluster was off
  past their expiry, when its CA or signing key was replaced, or when the node's clock jumped.
versions: From 4.14 Multus has a certificate for each node, which it renews through a CSR. Before, it has a service account token.
remedy: Approve any pending CSR of that node, then restart its Multus pod.
commands:
  - run: oc get csr
    note: List the certificate requests
  - run: oc delete pod -n openshift-multus -l app=multus --field-selector {{ 'spec.nodeName=' + object.spec.nodeName }}
    note: Restart the node's Multus pod, once any pending request of the node is approved
warning: No pod can start on the node while its network pod restarts.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Sandboxes fail with Unauthorized, url: "https://github.com/k8snetworkplumbingwg/multus-cni/issues/1094"}

tests:
  base:
    objects:
      Pod shop/api: {spec: {nodeName: worker-0}, status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: FailedCreatePodSandBox, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: "Multus: [shop/api/1]: error waiting for pod: Unauthorized"}
  fires:
    - {name: stale credentials, subject: DaemonSet openshift-multus/multus, says: [worker-0]}
    - name: the pod is two minutes old
      objects:
        Pod shop/api: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: the pod was replaced meanwhile
      objects:
        Event shop/e: {message: 'Multus: [shop/api/1]: error waiting for pod: pod "api" not found'}
    - name: the pod has since got its network
      objects:
        Pod shop/api: {status: {phase: Running, podIP: "10.128.0.9"}}
