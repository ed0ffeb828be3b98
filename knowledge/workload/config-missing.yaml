id: workload.config-missing
title: A pod needs a Secret, ConfigMap or key that does not exist
severity: error
confidence: likely
is: pod-lacks-config
supersedes: [generic.container-not-created, generic.pod-not-starting, generic.volume-not-mounted]

for: Pod
let:
  wording: >-
    r'(?:secret|configmap) "[^"]+" not found|couldn.t find key \S+ in (?:Secret|ConfigMap) \S+|references non-existent (?:secret|config) key: \S+'
  waiting: containers(object).map(c, c.state.waiting).filter(w, w != null)
  report: >-
    first(waiting.map(w, w.message).find(m, m.matches(wording)),
    waiting.all(w, w.reason in ['ContainerCreating', 'PodInitializing'])
    ? warnings(object, '30m').find(e, e.reason == 'FailedMount' && e.matches(wording)) : null)
  missing: >-
    ref(report.matches(r'secret "|in Secret ') ? 'Secret' : 'ConfigMap', ns(object),
    capture(report, r'(?:secret|configmap) "([^"]+)" not found|in (?:Secret|ConfigMap) [^/ ]+/(\S+)'))
when:
  - object.status.phase == 'Pending' && object.spec.nodeName != null && object.metadata.deletionTimestamp == null
  - report != null
adjust:
  - {when: "within(object, '6m')", severity: info}
subjects: [workload(object), missing, object]
cite: [report]

summary: "{{ workload(object) }} cannot start: {{ capture(report, wording) }}."
explanation: >-
  A pod waits until every Secret, ConfigMap and key that it mounts or reads into its environment exists in its namespace,
  unless the reference is optional. Where an operator or the service CA should make the object, that is what has failed.
remedy: Create {{ first(missing, 'the key') }} as the pod expects it, or correct the reference. The kubelet retries by itself.
commands:
  - oc get secret,configmap -n {{ ns(object) }}
references:
  - title: Secrets
    url: https://kubernetes.io/docs/concepts/configuration/secret

tests:
  fires:
    - name: a key for the environment
      objects:
        Pod shop/web:
          spec: {nodeName: worker-1}
          status:
            phase: Pending
            containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: couldn't find key password in Secret shop/db}}}]
      says: [Create Secret shop/db]
  silent:
    - name: the Secret came, and the pod now waits for its image
      objects:
        Pod shop/web:
          spec: {nodeName: worker-1}
          status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: ImagePullBackOff}}}]}
        Event shop/e:
          involvedObject: {kind: Pod, namespace: shop, name: web}
          type: Warning
          reason: FailedMount
          lastTimestamp: now-2m
          message: 'MountVolume.SetUp failed for volume "tls" : secret "web-tls" not found'
