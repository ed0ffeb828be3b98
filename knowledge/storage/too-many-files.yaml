id: storage.too-many-files
title: A volume has too many files to relabel when its pod starts
severity: error
confidence: likely
is: volume
supersedes: [generic.container-not-created, generic.pod-not-starting]

for: Pod
let:
  signs: containers(object).map(c, c.state.waiting.message) + ifCollected(warnings(object, '1h'))
  named: signs.find(s, s.contains(['Setting volume ownership for', 'at stage container volume configuration']))
  timeout: >-
    containers(object).exists(c, c.state.waiting.reason == 'CreateContainerError')
    ? signs.find(s, s.contains(['context deadline exceeded', 'name is reserved'])) : null
  claims: claimsOfPod(object)
  isOperated: operatorOf(object) != null || size(owners(workload(object))) > 0 && workload(object) != object
when:
  - isStartingOnNode(object)
  - size(claims) > 0 && first(named, timeout) != null
unless:
  # When pods without claims time out too, the node's runtime is at fault.
  - >-
    named == null && pods(nodeOf(object)).exists(p, p.status.phase == 'Pending' && !p.spec.volumes.exists(v, v.persistentVolumeClaim != null)
    && containers(p).exists(c, c.state.waiting.reason == 'CreateContainerError'))
adjust:
  - {when: "within(object, '6m')", severity: info}
subjects: [workload(object), claims, object]
cite: [named, timeout, object.spec.securityContext.fsGroup]

summary: "{{ workload(object) }} does not start in time, because every file on {{ brief(claims) }} is first given a new owner or SELinux label."
explanation: >-
  At each start the kubelet sets the group of every file, and the runtime its SELinux label. With millions of files, above
  all on CephFS, this outlasts the two minutes allowed for creating a container, and the retries collide with the first attempt.
remedy: >-
  Set fsGroupChangePolicy to OnRootMismatch in the pod's security context, and skip the relabelling in one of the ways
  that the article describes.{{ isOperated ? ' An operator owns this workload and would undo a patch, so set it through that operator.' : '' }}
commands:
  - run: >-
      oc patch {{ cli(workload(object)) }} -p
      '{"spec":{"template":{"spec":{"securityContext":{"fsGroupChangePolicy":"OnRootMismatch"}}}}}'
    when: "!isOperated && workload(object).kind in ['Deployment', 'DeploymentConfig', 'StatefulSet', 'DaemonSet']"
    note: Change owners only where needed, which restarts the workload
warning: The change restarts the workload's pods.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready. The first start may still be slow.
  within: 15m
references:
  - title: Pods start slowly with many files on a volume
    url: https://access.redhat.com/solutions/6221251

tests:
  base:
    objects:
      Node worker-1: {}
      Pod shop/db:
        spec: {nodeName: worker-1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerError, message: context deadline exceeded}}}]}
  fires:
    - name: only the pod with a claim times out
      says: [OnRootMismatch]
    - name: the pod is three minutes old
      objects:
        Pod shop/db: {metadata: {creationTimestamp: now-3m}}
      severity: info
  silent:
    - name: the whole node times out
      objects:
        Pod shop/web:
          spec: {nodeName: worker-1}
          status: {phase: Pending, containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerError, message: context deadline exceeded}}}]}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
    - name: the pod has no claim
      objects:
        Pod shop/db:
          spec: {volumes: [{name: data, emptyDir: {}}]}
          status:
            containerStatuses:
              - name: main
                state: {waiting: {reason: CreateContainerError, message: timed out at stage container volume configuration}}
