id: change.revision-fails
title: A control-plane pod fails at its new revision, and ran at the one before
severity: error
confidence: likely
is: configuration

for: [KubeAPIServer.operator.openshift.io, KubeControllerManager.operator.openshift.io, KubeScheduler.operator.openshift.io, Etcd.operator.openshift.io]
each: object.status.nodeStatuses
let:
  home: namespacesOf(operatorOf(object))[0]
  good: item.currentRevision
  bad: max([item.targetRevision, item.lastFailedRevision])
  operands: ifCollected(list('Pod', home)).filter(p, annotation(p, 'kubernetes.io/config.source') != null)
  pod: operands.find(p, p.spec.nodeName == item.nodeName && int(label(p, 'revision')) == bad)
  crashing: containers(pod).filter(c, c.restartCount >= 3 && !c.ready)
  # On a single node, a monitor puts the last good revision back.
  fellBack: item.lastFailedReason == 'OperandFailedFallback' && item.lastFailedRevision == bad
  changes: revisionChanges(home, good, bad)
  status: ref('ConfigMap', home, 'revision-status-' + string(bad))
  inputs: >-
    [object] + ['APIServer', 'Authentication', 'FeatureGate', 'Image', 'Network', 'Proxy', 'Scheduler']
    .map(kind, ref(kind + '.config.openshift.io', 'cluster'))
  edits: >-
    inputs.map(input, lastEdit(input)).filter(e, e != null && time(status) != null
    && age(e.time) >= age(status) && age(e.time) - age(status) < 600).sortBy(e, age(e.time))
when:
  - good > 0 && bad > good
  - size(crashing) > 0 || fellBack
  - size(changes) > 0
  # If the old revision fails too, the revision is not what is wrong.
  - operands.all(p, int(label(p, 'revision')) != good || ready(p))
subjects: ["edits.map(e, e.object)", object, pod, "changes.map(c, c.map)"]
affects: [pod, operatorOf(object)]
cite:
  - "crashing.map(c, first(lastWords(pod, c.name), c.lastState.terminated.exitCode))"
  - "fellBack ? item.lastFailedRevisionErrors : null"
  - status.data.reason
  - "edits.map(e, e.manager)"
  - item.currentRevision
since: status

summary: >-
  {{ name(operatorOf(object)) }} does not run on {{ item.nodeName }} at revision {{ bad }}, and did at {{ good }}.
  They differ in {{ join(changes.take(4).map(c, c.what), '; ') }}{{ size(changes) > 4 ? '; and ' + string(size(changes) - 4) + ' more' : '' }}.
  {{ size(edits) > 0 ? edits[0].manager + ' wrote ' + string(edits[0].object) + ' just before that revision.' : '' }}
explanation: >-
  Each change to a control-plane component's configuration makes a numbered revision, which its operator installs on one node at a
  time. When the pod does not come up the rollout stops, so the other nodes keep the last good revision. Both revisions' ConfigMaps
  are in the bundle. Their Secrets are not, so a changed certificate or key does not show in the difference.
remedy: >-
  Undo the setting in the resource that it came from. The operator then makes a new revision and installs it on the failing node
  first. Do not edit the revision's ConfigMaps, and do not reboot the other control-plane nodes meanwhile.
commands:
  - run: mgtriage changes -n {{ home }} --types revision -o wide
    note: See what the revision changed
  - run: oc get {{ cli(first(edits[0].object, object)) }} -o yaml
    note: Read the setting that was edited
verify:
  run: oc get pods -n {{ home }}
  expect: The pod of each control-plane node is ready.
  within: 20m

tests:
  base:
    objects:
      ClusterOperator kube-apiserver: {}
      KubeAPIServer.operator.openshift.io cluster:
        status: {nodeStatuses: [{nodeName: master-0, currentRevision: 7, targetRevision: 8}]}
      APIServer.config.openshift.io cluster:
        metadata: {managedFields: [{manager: kubectl-edit, time: now-41m, fieldsV1: {"f:spec": {}}}]}
      ConfigMap openshift-kube-apiserver/revision-status-8: {metadata: {creationTimestamp: now-40m}}
      ConfigMap openshift-kube-apiserver/config-7: {data: {config.yaml: '{"servingInfo":{"minTLSVersion":"VersionTLS12"}}'}}
      ConfigMap openshift-kube-apiserver/config-8: {data: {config.yaml: '{"servingInfo":{"minTLSVersion":"VersionTLS14"}}'}}
      Pod openshift-kube-apiserver/kube-apiserver-master-0:
        metadata: {labels: {revision: "8"}, annotations: {kubernetes.io/config.source: file}}
        spec: {nodeName: master-0}
        status: {containerStatuses: [{name: kube-apiserver, ready: false, restartCount: 9, lastState: {terminated: {exitCode: 1}}}]}
  fires:
    - name: crashes after an edit
      subject: APIServer cluster
      says: ["servingInfo.minTLSVersion: VersionTLS12 → VersionTLS14", kubectl-edit]
    - name: fell back, and the edit is older than the revision
      objects:
        KubeAPIServer.operator.openshift.io cluster:
          status: {nodeStatuses: [{nodeName: master-0, currentRevision: 7, lastFailedRevision: 8, lastFailedReason: OperandFailedFallback}]}
        APIServer.config.openshift.io cluster:
          metadata: {managedFields: [{manager: kubectl-edit, time: now-2d, fieldsV1: {"f:spec": {}}}]}
        Pod openshift-kube-apiserver/kube-apiserver-master-0: null
      subject: KubeAPIServer cluster
  silent:
    - name: still starting
      objects:
        Pod openshift-kube-apiserver/kube-apiserver-master-0: {status: {containerStatuses: [{name: kube-apiserver, ready: false, restartCount: 0}]}}
    - name: the revision was reached before it began to crash
      objects:
        KubeAPIServer.operator.openshift.io cluster: {status: {nodeStatuses: [{nodeName: master-0, currentRevision: 9, lastFailedRevision: 8}]}}
        ConfigMap openshift-kube-apiserver/config-9: {data: {config.yaml: '{"servingInfo":{}}'}}
    - name: no visible difference
      objects:
        ConfigMap openshift-kube-apiserver/config-7: {data: {config.yaml: '{"servingInfo":{"minTLSVersion":"VersionTLS14"}}'}}
    - name: the old revision fails too
      objects:
        Pod openshift-kube-apiserver/kube-apiserver-master-1:
          metadata: {labels: {revision: "7"}, annotations: {kubernetes.io/config.source: file}}
          status: {conditions: [{type: Ready, status: "False"}]}
