id: monitoring.prometheus-volume-unwritable
title: Prometheus may not write to its volume, or cannot lock it
severity: error
confidence: proven
is: volume
supersedes: [generic.crash-loop]

for: Pod
logs:
  refused:
    pattern: '(Error opening query log file|opening storage failed).*(permission denied|read-only file system|lock DB directory)'
    namespace: 'openshift-*monitoring'
    container: prometheus
let:
  state: containers(object).find(c, c.name == 'prometheus')
  signs: >-
    ifCollected(hits(refused, object)).filter(l, within(l, '1h'))
    + [state.lastState.terminated.message].filter(m, m.matches(r'/prometheus\S* (permission denied|read-only file system)|lock DB directory'))
  claim: firstClaimOf(object)
when:
  - isPlatformPrometheus(object)
  - state.ready == false && size(signs) > 0
group: ns(object)
subjects: [workload(object), object, claim, "ref('PersistentVolume', claim.spec.volumeName)"]
cite: [signs.take(2)]

summary: >-
  {{ name(object) }} does not start, because {{ signs.contains(['permission denied', 'read-only']) ? 'it may not write to' : 'it cannot take the lock on' }}
  {{ first(claim, 'its volume') }}.
explanation: >-
  Prometheus runs as an unprivileged user, and relies on the kubelet to give its group the volume. That does not happen on NFS
  and hostPath volumes. Its lock fails where two replicas share one directory, or a file server keeps a stale lock.
remedy: Give each replica a block volume of its own. Meanwhile make the directory writable for the pod's user, and check that no other pod uses it.
commands:
  - run: oc describe {{ cli(claim) }}
    note: See which volume the claim has, and which pods use it
verify:
  run: oc get {{ cli(object) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: What Prometheus needs of its storage, url: "https://prometheus.io/docs/prometheus/latest/storage/"}

tests:
  base:
    objects:
      Pod openshift-monitoring/prometheus-k8s-0: {status: {containerStatuses: [{name: prometheus, ready: false}]}}
    logs:
      openshift-monitoring/prometheus-k8s-0/prometheus/previous: 'msg="Error opening query log file" err="open /prometheus/queries.active: permission denied"'
  fires:
    - {name: owned by root, says: [may not write]}
  silent:
    - name: the owner was corrected
      objects:
        Pod openshift-monitoring/prometheus-k8s-0: {status: {containerStatuses: [{name: prometheus, ready: true}]}}
    - name: an application's own Prometheus, in a namespace of a similar name
      objects:
        Pod openshift-monitoring/prometheus-k8s-0: null
        Pod openshift-shop-monitoring/prometheus-k8s-0: {status: {containerStatuses: [{name: prometheus, ready: false}]}}
      logs:
        openshift-monitoring/prometheus-k8s-0/prometheus/previous: ""
        openshift-shop-monitoring/prometheus-k8s-0/prometheus/previous: >-
          msg="Error opening query log file" err="open /prometheus/queries.active: permission denied"
