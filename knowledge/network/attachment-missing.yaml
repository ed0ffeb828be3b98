id: network.attachment-missing
title: A pod asks for a secondary network that it cannot find or use
severity: error
confidence: proven
is: configuration
tags: [multus]
supersedes: [generic.pod-not-starting]

for: Pod
let:
  refusal: >-
    warnings(object, '30m').find(e, e.reason in ['FailedCreatePodSandBox', 'NoNetworkFound']
    && e.contains(['cannot find a network-attachment-definition', 'namespace isolation enabled']))
  wanted: capture(refusal, r'definition \((?<name>[\w.-]+)\) in namespace \((?<namespace>[\w-]+)\)')
  definition: ref('NetworkAttachmentDefinition.k8s.cni.cncf.io', wanted.namespace, wanted.name)
when:
  - waitsForNetwork(object)
  - refusal != null
group: first(definition, workload(object))
subjects: [workload(object), object, definition]
cite: [refusal, "object.metadata.annotations['k8s.v1.cni.cncf.io/networks']"]

summary: >-
  {{ workload(object) }} cannot start, because {{ definition == null ? 'it names a secondary network of another namespace' : definition + ' does not exist' }}.
explanation: >-
  Multus looks for each network of the pod's annotation in the pod's own namespace. On OpenShift a pod may name another
  namespace only if that is a shared one, such as default.
remedy: Create the definition in the pod's namespace, or correct the annotation k8s.v1.cni.cncf.io/networks.
commands:
  - run: oc get network-attachment-definitions -A
    note: List the network definitions that exist
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Using Multus, url: "https://k8snetworkplumbingwg.github.io/multus-cni/docs/how-to-use.html"}

tests:
  base:
    objects:
      Pod shop/api: {status: {phase: Pending}}
      Event shop/e:
        {type: Warning, reason: FailedCreatePodSandBox, lastTimestamp: now-1m, involvedObject: {kind: Pod, namespace: shop, name: api},
         message: "cannot find a network-attachment-definition (storage) in namespace (shop): not found"}
  fires:
    - {name: not in its namespace, says: [shop/storage does not exist], severity: warning}
  silent:
    - name: created since
      objects:
        Pod shop/api: {status: {podIP: 10.128.2.9}}
    - name: the sandbox fails for another reason
      objects:
        Event shop/e: {message: name is reserved}
