id: olm.operator-needs-missing-api
title: An operator exits because an API that it watches is not served
severity: error
confidence: likely
is: pod-crashing

for: ClusterServiceVersion
logs:
  unknown: {pattern: 'no matches for kind \W+(?<kind>\w+)\W+ in version \W+(?<api>[\w./-]+)'}
let:
  crashing: >-
    ifCollected(pods(object)).filter(p, containers(p).exists(c, c.state.waiting.reason == 'CrashLoopBackOff'
    || c.restartCount >= 3 && within(c.lastState.terminated.finishedAt, '15m')))
  # Operators probe for optional APIs and log the same words, so the last error must be of this kind too.
  line: >-
    hits(unknown, crashing).find(l, lastWords(l.writer, l.container).contains(['no matches for kind', 'caches to sync', 'cache to be synced']))
when:
  - size(crashing) > 0 && line != null
subjects: [workload(line.writer), object, line.writer]
cite: [line, "lastWords(line.writer, line.container)"]

summary: "{{ name(object) }} in {{ ns(object) }} keeps exiting, because the cluster does not serve {{ line.kind }} in {{ line.api }}."
explanation: >-
  A controller cannot start without the kinds that it watches. Either a cluster update removed that version of the API, or it comes
  from another operator or an optional capability that the CSV does not declare.
remedy: If the API was removed, upgrade the operator. Otherwise install what provides {{ line.api }}.
commands:
  - run: oc api-resources | grep -w {{ line.kind }}
    note: See in which version, if any, the cluster serves that kind
verify:
  run: oc get pods -n {{ ns(object) }}
  expect: The operator's pod is ready, and its restarts stop.
  within: 10m
references:
  - title: The Kubernetes guide to removed APIs
    url: https://kubernetes.io/docs/reference/using-api/deprecation-guide/

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2: {spec: {install: {spec: {deployments: [{name: kv}]}}}}
      Deployment kv/kv: {metadata: {labels: {olm.owner: kv.v2}}}
      Pod kv/kv-x:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kv}]}
        status: {containerStatuses: [{name: manager, state: {waiting: {reason: CrashLoopBackOff}}}]}
  fires:
    - name: a removed API
      logs:
        kv/kv-x/manager/previous: 'level=fatal msg="problem running manager" error="no matches for kind \"CronJob\" in version \"batch/v1beta1\""'
      says: [CronJob in batch/v1beta1]
  silent:
    - name: it probed for an optional API, and died of something else
      logs:
        kv/kv-x/manager/previous: |
          level=info msg="skipping" error="no matches for kind \"Route\" in version \"route.openshift.io/v1\""
          panic: assignment to entry in nil map
