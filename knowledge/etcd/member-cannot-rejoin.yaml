id: etcd.member-cannot-rejoin
title: An etcd member's data does not agree with the member list
severity: error
confidence: proven
is: etcd
supersedes: [etcd.member-down, generic.crash-loop]

for: Pod
logs:
  refusal:
    pattern: 'has already been bootstrapped|has been permanently removed from the cluster|cluster ID mismatch|not found in member list|dataDir has been destroyed'
    namespace: openshift-etcd
let:
  lines: hits(refusal, object)
  healthy: list('Pod', 'openshift-etcd').find(p, name(p) == 'etcd-' + p.spec.nodeName && ready(p))
when:
  - ns(object) == 'openshift-etcd' && ready(object) == false
  - within(lines[0], '1h')
unless:
  - within(object, '15m')
  - annotation(nodeOf(object), 'machine.openshift.io/machine') != null && list('Machine').exists(m, m.status.nodeRef.name == object.spec.nodeName && m.status.phase == 'Deleting')
adjust:
  - {when: "lines[0].contains('scaling problems')", confidence: possible}
subjects: [object, "ref('ClusterOperator', 'etcd')", "ref('Node', object.spec.nodeName)"]
cite: [lines.take(2)]
since: condition(object, 'Ready')

summary: "{{ name(object) }} cannot join the etcd cluster, whose member list does not match what this node holds."
explanation: >-
  A member is known by an id that lives in its data directory, and by its peer address. A node that was reinstalled,
  restored, removed from the list or given a new address no longer matches, and the others refuse it.
remedy: >-
  Compare the member list with the control-plane nodes. Remove this node's old entry if there is one, move its
  /var/lib/etcd aside, and force a redeployment so that the operator adds it afresh.
commands:
  - oc exec {{ cli(healthy) }} -c etcdctl -- etcdctl member list -w table
warning: Take a backup first. Removing the wrong member loses quorum.
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.openshift.com/container-platform/4.5/backup_and_restore/replacing-unhealthy-etcd-member.html"}

tests:
  base:
    objects:
      Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "False"}]}}
    logs:
      openshift-etcd/etcd-master-1/etcd: '{"level":"fatal","error":"member 8e9e05c52164694d has already been bootstrapped"}'
  fires:
    - name: a reinstalled node
      says: [already been bootstrapped]
  silent:
    - name: a new member waiting to be added
      objects:
        Pod openshift-etcd/etcd-master-1: {metadata: {creationTimestamp: now-3m}}
