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
    object.status.phase == 'Pending' && waiting.all(w, w.reason in ['ContainerCreating', 'PodInitializing'])
    ? warnings(object, '30m').find(e, e.reason == 'FailedMount' && e.matches(wording)) : null)
  why: whyNotConfigured(object)
  missing: >-
    why != null ? why.others[0] : ref(report.matches(r'secret "|in Secret ') ? 'Secret' : 'ConfigMap', ns(object),
    capture(report, r'(?:secret|configmap) "([^"]+)" not found|in (?:Secret|ConfigMap) [^/ ]+/(\S+)'))
when:
  - isSample(object) && object.spec.nodeName != null
  - report != null
adjust:
  - {when: "why.isLasting ? inGrace(object) : within(object, '6m')", severity: info}
  - {when: why.isProven, confidence: proven}
subjects: [workload(object), missing, why.others, object]
cite: ["first(why.reports, report)", why.wanted, why.offered, "errorsNaming(missing).filter(l, within(l, '30m') && l.writer != object).take(1)"]

summary: >-
  {{ workload(object) }} cannot start{{ why == null ? ': ' + capture(report, wording) : ', because ' + why.reason }}. {{ changeNote(object) }}
explanation: >-
  A pod waits until every Secret, ConfigMap and key that it mounts or reads into its environment exists in its namespace,
  unless the reference is optional. Where an operator or the service CA should make the object, that is what has failed.
remedy: >-
  {{ first(why.change, 'Create ' + string(first(missing, 'the key')) + ' as the pod expects it, or correct the reference.') }}
  The kubelet retries by itself.
commands:
  - run: oc get secret,configmap -n {{ ns(object) }}
    note: List those that exist
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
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
    - name: a key that is spelt another way, a minute and a half ago
      objects:
        Secret shop/db: {data: {user: eA==, db-password: eA==}}
        Pod shop/web:
          metadata: {creationTimestamp: now-90s}
          spec:
            nodeName: worker-1
            containers: [{name: main, env: [{name: P, valueFrom: {secretKeyRef: {name: db, key: password}}}]}]
          status:
            phase: Pending
            containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: couldn't find key password in Secret shop/db}}}]
      says: ["the key password of Secret shop/db, which has only db-password and user"]
      severity: warning
      confidence: proven
    - name: a controller is still making it
      objects:
        Certificate.cert-manager.io shop/web: {spec: {secretName: tls}}
        Pod shop/web:
          metadata: {creationTimestamp: now-90s}
          spec: {nodeName: worker-1, containers: [{name: main, envFrom: [{secretRef: {name: tls}}]}]}
          status:
            phase: Pending
            containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "tls" not found}}}]
      says: [Certificate shop/web should make it]
      severity: info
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
