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
  node: object.spec.nodeName
  member: first(list('EtcdMember'), []).find(m, m.name == node)
  peers: list('Pod', 'openshift-etcd').filter(p, name(p) == 'etcd-' + p.spec.nodeName && p != object)
  peer: peers.find(p, ready(p))
  canReplace: >-
    size(peers.filter(p, ready(p))) * 2 > max([size(peers) + 1, size(first(list('EtcdMember'), []).filter(m, m.isLearner != true))]) &&
    !first(list('EtcdHealth'), []).exists(h, h.health == true && h.endpoint in member.clientURLs)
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
  {{ canReplace ? 'The other members have quorum. Take a backup, stop this member, move its data aside and remove it from the member list,
  so that the operator adds it again with a fresh copy.' : 'Leave this member and its data as they are: nothing shows that the others
  could do without it. Bring back any other member that is down. If this is the only one, or most are lost for good, restore a backup.' }}
commands:
  - >-
    oc exec {{ cli(peer) }} -c etcdctl -- etcdctl endpoint health --cluster # Check the members, and go on only if this one alone is
    unhealthy
  - >-
    {{ canReplace ? 'oc' : null }} debug node/{{ peer.spec.nodeName }} -- chroot /host /usr/local/bin/cluster-backup.sh --force
    /home/core/assets/backup # Back up etcd from a healthy member
  - >-
    {{ canReplace ? 'oc' : null }} debug node/{{ node }} -- chroot /host sh -c 'mkdir -p /var/lib/etcd-backup && mv
    /etc/kubernetes/manifests/etcd-pod.yaml /var/lib/etcd-backup/' # Stop the failing member's pod
  - >-
    {{ canReplace ? 'oc' : null }} debug node/{{ node }} -- chroot /host sh -c 'while crictl ps -q --name ^etcd$ | grep -q .; do sleep 5;
    done; mv /var/lib/etcd /var/lib/etcd-backup/data-$(date +%s)' # Wait until it has stopped, then move its data aside
  - >-
    {{ canReplace ? 'oc' : null }} exec {{ cli(peer) }} -c etcdctl -- etcdctl member list -w table # List the members, to check the id of
    this node's entry if it has one
  - "{{ canReplace ? 'oc' : null }} exec {{ cli(peer) }} -c etcdctl -- etcdctl member remove {{ hex(member.ID) }} # Remove that entry"
  - >-
    {{ canReplace ? 'oc' : null }} patch etcd/cluster --type merge -p
    '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}' # Turn off the quorum guard,
    which allows no rollout while a member is missing
  - >-
    {{ canReplace ? 'oc' : null }} delete secret -n openshift-etcd etcd-peer-{{ node }} etcd-serving-{{ node }} etcd-serving-metrics-{{
    node }} # Delete the member's certificates, which the operator issues again
  - >-
    {{ canReplace ? 'oc' : null }} patch etcd/cluster --type merge -p "{\"spec\":{\"forceRedeploymentReason\":\"replace-$(date +%s)\"}}" #
    Start a rollout, which adds the member again
  - >-
    {{ canReplace ? 'oc' : null }} patch etcd/cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":null}}' # Turn the quorum
    guard on again, once the member runs
warning: Removing the wrong member loses quorum. Restart no other control-plane node until this member is back.
references:
  - {title: Replacing an unhealthy etcd member, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/backup_and_restore/control-plane-backup-and-restore#replacing-unhealthy-etcd-member"}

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
