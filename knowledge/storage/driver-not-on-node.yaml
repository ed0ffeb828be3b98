id: storage.driver-not-on-node
title: A CSI driver is not running on a node that needs it
severity: error
confidence: proven
is: storage-backend
supersedes: [generic.volume-not-mounted, generic.crash-loop, storage.attachment-failed]

for: Pod
let:
  wording: r'driver name (\S+) not found in the list of registered CSI drivers|CSINode \S+ does not contain driver ([\w.-]+)'
  refusal: warnings(object, '30m').find(e, e.matches(wording))
  driver: capture(refusal, wording)
  node: ref('Node', object.spec.nodeName)
  socket: "'/plugins/' + driver"
  daemons: ifCollected(list('DaemonSet')).find(d, d.spec.template.spec.volumes.exists(v, v.hostPath.path.contains(socket)))
  plugin: ifCollected(pods(node)).find(p, p.spec.volumes.exists(v, v.hostPath.path.contains(socket)))
  crashed: containers(plugin).filter(c, !c.ready && c.restartCount > 0).sortBy(c, c.name.contains(['registrar', 'liveness']))[0]
when:
  - isStartingOnNode(object)
  - refusal != null
unless:
  - get('CSINode', name(node)).spec.drivers.exists(d, d.name == driver) && !within(refusal, '5m')
adjust:
  - {when: "within(object, '6m') || within(condition(node, 'Ready'), '6m')", severity: info}
group: driver
subjects: ["first(daemons, workload(plugin))", plugin, workload(object), object, "ref('CSIDriver', driver)"]
cite:
  - "crashed == null ? null : lastWords(plugin, crashed.name)"
  - refusal
  - "plugin == null ? node.spec.taints : null"

summary: >-
  Driver {{ driver }} is not registered on {{ brief(distinct(siblings.map(p, p.spec.nodeName))) }}, so {{ plural(siblings, 'pod') }} cannot mount a volume.
  {{ plugin == null && size(node.spec.taints) > 0 ? 'The node is tainted with ' + brief(node.spec.taints.map(t, t.key)) + '.' : '' }}
explanation: >-
  A node mounts a volume through the driver's own pod on that node. That pod is absent when its DaemonSet does not tolerate
  the node's taints or is narrowed by a node selector, as often on infrastructure nodes. It may also be crashing, or the
  driver may have been uninstalled.
remedy: >-
  {{ plugin == null ? "Let the driver's DaemonSet run on the node, by setting tolerations and selectors through its operator."
  : "Repair the driver's pod " + name(plugin) + ', or delete it so that it registers again.' }}
commands:
  - run: oc get csinode {{ name(node) }} -o yaml
    note: See which drivers the node has registered
  - run: oc get pods -A --field-selector spec.nodeName={{ name(node) }}
    note: Look for the driver's pod on the node
verify:
  run: oc get csinode {{ name(node) }} -o jsonpath='{.spec.drivers[*].name}'
  expect: It lists {{ driver }}, and the pod starts.
  within: 5m
references:
  - title: Taints and tolerations
    url: https://kubernetes.io/docs/concepts/scheduling-eviction/taint-and-toleration/

tests:
  base:
    objects:
      Pod shop/db:
        spec: {nodeName: worker-1, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}
        status: {phase: Pending}
      Node worker-1: {spec: {taints: [{key: node-role.kubernetes.io/infra, effect: NoSchedule}]}}
      DaemonSet openshift-storage/csi-rbdplugin:
        spec: {template: {spec: {volumes: [{name: plugin-dir, hostPath: {path: /var/lib/kubelet/plugins/rbd.csi.ceph.com}}]}}}
      Event shop/e:
        involvedObject: {kind: Pod, namespace: shop, name: db}
        type: Warning
        reason: FailedMount
        lastTimestamp: now-2m
        message: 'MountVolume.MountDevice failed for volume "pv-1" : driver name rbd.csi.ceph.com not found in the list of registered CSI drivers'
  fires:
    - name: a taint keeps the driver away
      subject: DaemonSet openshift-storage/csi-rbdplugin
      says: [tainted with node-role.kubernetes.io/infra]
    - name: the node has only just become ready
      objects:
        Node worker-1:
          status: {conditions: [{type: Ready, status: "True", lastTransitionTime: now-2m}]}
      severity: info
  silent:
    - name: only while the node was booting
      objects:
        Event shop/e: {lastTimestamp: now-20m}
        CSINode worker-1: {spec: {drivers: [{name: rbd.csi.ceph.com}]}}
    - name: the pod has since started
      objects:
        Pod shop/db: {status: {phase: Running}}
    - name: the mount fails for another reason
      objects:
        Event shop/e:
          message: 'MountVolume.MountDevice failed for volume "pv-1" : timed out'
