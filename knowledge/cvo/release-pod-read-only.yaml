id: cvo.release-pod-read-only
title: A third party's SCC keeps the release from being unpacked
severity: error
confidence: proven
is: configuration

for: ClusterVersion
logs:
  denied: {pattern: "cannot (remove|move|create).*manifests.*Read-only file system", namespace: openshift-cluster-version, pod: version-*}
let:
  line: hits(denied)[0]
  scc: annotation(line.writer, 'openshift.io/scc')
when:
  - object.spec.desiredUpdate != null
  - object.spec.desiredUpdate.image != object.status.history[0].image || object.status.history[0].state != 'Completed'
  - line != null && line.writer.status.phase != 'Succeeded' && !olderThan(line, '1d')
subjects: [line.writer, "ref('SecurityContextConstraints.security.openshift.io', scc)"]
affects: [object, workload(line.writer)]
cite: [line, scc]

summary: >-
  The update does not start, because {{ line.writer }} was given {{ scc != null ? 'the SCC ' + scc : 'an SCC' }}, which makes its root file
  system read-only.
explanation: >-
  The pod that unpacks a release moves files out of its own image. It may use any SCC and, on older releases, does not say that it needs
  to write. Admission then picks the most restrictive SCC that fits, which can be one that a security or storage product installed with
  `readOnlyRootFilesystem: true`.
remedy: Set `readOnlyRootFilesystem` to false in that SCC until the update has begun, and delete the failed pod.
commands:
  - run: oc get scc {{ scc }} -o yaml > scc.yaml
    note: Save the SCC
  - run: oc patch scc {{ scc }} --type merge -p '{"readOnlyRootFilesystem":false}'
    note: Let its pods write to their root file system
    destructive: true
  - run: oc delete {{ cli(line.writer) }}
    note: Delete the failed pod, which is made again
  - run: oc patch scc {{ scc }} --type merge -p '{"readOnlyRootFilesystem":true}'
    note: Set the SCC back, once the update has begun
warning: This loosens the SCC for its own product's pods too, so set it back afterwards.
verify:
  run: oc adm upgrade
  expect: The update is in progress, or no request is left. ReleaseAccepted=False is gone.
  within: 10m
references:
  - {title: The bug, url: "https://bugzilla.redhat.com/show_bug.cgi?id=2110590"}
  - {title: A report of this fault, url: "https://github.com/okd-project/okd/issues/1680"}
  - {title: The fix, url: "https://github.com/openshift/cluster-version-operator/pull/807"}

tests:
  base:
    objects:
      ClusterVersion version:
        spec: {desiredUpdate: {image: new}}
        status: {history: [{state: Completed, version: 4.10.18, image: old}]}
      Pod openshift-cluster-version/version-4.10.20-x:
        metadata: {annotations: {openshift.io/scc: scanner}}
        status: {phase: Failed}
    logs:
      openshift-cluster-version/version-4.10.20-x/payload: "mv: cannot remove '/manifests/0000_00_namespace.yaml': Read-only file system"
  fires:
    - {name: a scanner's SCC was chosen, says: [the SCC scanner]}
  silent:
    - name: the update has since gone through
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.10.20, image: new}]}}
    - name: the request was withdrawn
      objects:
        ClusterVersion version: {spec: {desiredUpdate: null}}
    - name: a retry went through
      objects:
        Pod openshift-cluster-version/version-4.10.20-x: {status: {phase: Succeeded}}
