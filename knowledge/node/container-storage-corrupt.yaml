id: node.container-storage-corrupt
title: A node's container storage is damaged
severity: error
confidence: likely
is: node-strained
causes: [image-pull, pod-crashing, static-pod]
supersedes: [node.runtime-down]

for: Node
logs:
  crio: {pattern: 'layer not known|readlink /var/lib/containers/storage/overlay\S*: (invalid argument|no such file)', unit: crio}
  kubelet: {pattern: 'layer not known|readlink /var/lib/containers/storage/overlay\S*: (invalid argument|no such file)', unit: kubelet}
let:
  unwell: unreadyPodsOn(object)
  damage: >-
    r'layer not known|(readlink|stat|open) /var/lib/containers/storage/overlay\S*: (invalid argument|no such file)|recreating the missing symlinks'
  reported: (unwell.flatMap(p, containers(p).map(c, c.state.waiting.message)) + warnings(unwell, '30m')).filter(m, m.matches(damage))
  stuck: unwell.filter(p, (containers(p).map(c, c.state.waiting.message) + warnings(p, '30m')).exists(m, m.matches(damage)))
  lines: ifCollected(hits(crio, object) + hits(kubelet, object)).filter(l, count(l, '15m') >= 3)
  # Wiping a single-node cluster stops the API, and any registry that it would pull from.
  isSole: ref('Infrastructure', 'cluster').status.controlPlaneTopology == 'SingleReplica' && hasRole(object, 'master')
when:
  - size(unwell) > 0 || ready(object) == false
  - size(reported) > 0 || size(lines) > 0
subjects: [object, stuck.take(3)]
affects: [stuck]
echoes: [layer not known]
cite: [reported.take(2), lines.take(2), "events(object).find(e, e.reason == 'Rebooted')"]

summary: Image layers under /var/lib/containers on {{ name(object) }} are missing or broken, so containers that use them cannot be created.
explanation: >-
  After a power loss, a hard reset or a full disk, the store's index can list layers that were never written out. Pulling
  the image again does not help, because CRI-O believes that it has them.
remedy: >-
  {{ isSole ? 'This is the only control-plane node, so take an etcd backup and ask support before wiping its container store.' : 'Drain
  the node, stop the kubelet and CRI-O, wipe the store, start both, and uncordon it.' }}
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host crictl images
    note: List the images, and check that their registries can be reached
  - run: oc get pods -n openshift-etcd -l app=etcd
    when: hasRole(object, 'master')
    note: Go on only if etcd is ready on both other control-plane nodes
  - run: oc adm drain {{ name(object) }} --ignore-daemonsets --delete-emptydir-data
    when: "!isSole"
    note: Drain the node
  - run: >-
      ssh core@{{ name(object) }} 'sudo systemctl stop kubelet && sudo crictl rmp -fa; sudo systemctl stop crio && sudo crio wipe
      -f && sudo systemctl start crio kubelet'
    when: "!isSole"
    note: Wipe its container store
  - run: oc adm uncordon {{ name(object) }}
    when: "!isSole"
    note: Let pods run on it again
warning: >-
  This removes every container and image on the node, so it must be able to pull them all again. The drain restarts its pods elsewhere
  and discards their emptyDir data.
verify:
  run: oc get pods -A --field-selector spec.nodeName={{ name(object) }}
  expect: The node's pods run, once their images have been pulled again.
  within: 15m
references:
  - {title: Cleaning CRI-O's storage, url: "https://access.redhat.com/solutions/5350721"}

tests:
  base:
    objects:
      Node worker-0: {}
      Pod shop/api: {spec: {nodeName: worker-0}, status: {phase: Pending}}
  fires:
    - name: a pod cannot be created
      objects:
        Pod shop/api: {status: {containerStatuses: [{name: c, state: {waiting: {message: "error creating read-write layer: layer not known"}}}]}}
      says: [layer not known]
    - name: only CRI-O's journal shows it
      objects:
        Pod shop/api:
          status: {containerStatuses: [{name: c, state: {waiting: {message: creating}}}]}
      journals:
        worker-0/crio: "9x layer not known"
    - name: only the kubelet's journal shows it
      objects:
        Pod shop/api:
          status: {containerStatuses: [{name: c, state: {waiting: {message: creating}}}]}
      journals:
        worker-0/kubelet: "9x layer not known"
  silent:
    - name: one line during image clean-up
      journals: {worker-0/kubelet: layer not known}
    - name: no pod suffers from the broken layer
      objects:
        Pod shop/api: null
        Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
      journals:
        worker-0/crio: "9x layer not known"
