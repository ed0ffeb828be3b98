id: network.ovn-database-damaged
title: An OVN database file cannot be read
severity: error
confidence: proven
is: network
causes: [network]
supersedes: [network.plugin-crashing, generic.crash-loop]

for: Pod
logs:
  unreadable: {pattern: 'ovsdb-(server|tool): (ovsdb|syntax|I/O) error: ', namespace: openshift-ovn-kubernetes, container: '?bdb'}
let:
  lines: hits(unreadable, object).filter(l, containers(object).exists(c, c.name == l.container && !c.ready && c.restartCount > 0))
when:
  - isUnreadyOvnPod(object)
  - count(lines, '30m') > 0
subjects: [workload(object), object]
affects: ["ref('ClusterOperator', 'network')"]
echoes: [NetworkPluginNotReady, failed to create pod network sandbox]
cite: [lines, "condition(object, 'Ready')"]

summary: The OVN database server {{ lines[0].container }} on {{ object.spec.nodeName }} cannot read its database file, and does not start.
explanation: >-
  A power loss or a full disk can leave the northbound or southbound database cut short. The databases hold nothing that
  OVN-Kubernetes cannot build again from the API. From 4.14 each node has its own pair; before that, three control-plane
  nodes shared them by Raft.
remedy: >-
  Check that the node's disk has room. From 4.14, move the node's database files in /var/lib/ovn-ic/etc aside and delete
  its ovnkube-node pod. On older releases ask support, as the Raft members must be rebuilt together.
commands:
  - run: oc logs {{ cli(object) }} -c {{ lines[0].container }} --previous
    note: Read the database server's last run
warning: Pods on the node lose their network while the databases are rebuilt.
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: Troubleshooting network issues, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#troubleshooting-network-issues"}

tests:
  base:
    objects:
      Pod openshift-ovn-kubernetes/ovnkube-node-a:
        spec: {nodeName: worker-0}
        status: {conditions: [{type: Ready, status: "False"}], containerStatuses: [{name: nbdb, ready: false, restartCount: 7}]}
    logs:
      openshift-ovn-kubernetes/ovnkube-node-a/nbdb: "ovsdb-server: ovsdb error: /etc/ovn/ovnnb_db.db: cannot identify file type"
  fires:
    - {name: a damaged file, says: [cannot identify file type]}
  silent:
    - name: the server got past it
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: {status: {containerStatuses: [{name: nbdb, ready: true, restartCount: 1}]}}
    - name: a pod elsewhere, whose logs are not asked for
      objects:
        Pod openshift-ovn-kubernetes/ovnkube-node-a: null
        Pod shop/web: {}
