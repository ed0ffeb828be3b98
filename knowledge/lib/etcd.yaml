format: 1
expressions:
  # The pods of the members, without guards and installers.
  etcdPods(): list('Pod', 'openshift-etcd').filter(p, name(p) == 'etcd-' + p.spec.nodeName)
  # The ready members on other nodes than the one of this name.
  etcdPeers(node): ifCollected(etcdPods()).filter(p, p.spec.nodeName != node && ready(p))
  etcdMemberOn(node): ifCollected(list('EtcdMember')).find(m, m.name == node)
  # Releases up to 4.9 also list unixs:// endpoints, which never answer.
  etcdHealthOf(member): ifCollected(list('EtcdHealth')).find(h, h.endpoint.startsWith('https') && h.endpoint in member.clientURLs)
  # Whether the member on that node is not known to be healthy, and the others alone are a majority. Never true for a sole member.
  etcdCanSpare(node): >-
    etcdHealthOf(etcdMemberOn(node)).health != true && !ready(ref('Pod', 'openshift-etcd', 'etcd-' + node))
    && size(etcdPeers(node)) * 2 > max([size(ifCollected(etcdPods())), size(ifCollected(list('EtcdMember')).filter(m, m.isLearner != true))])
steps:
  checkEtcd(peer):
    - run: oc exec {{ cli(peer) }} -c etcdctl -- etcdctl endpoint health --cluster
      note: Check the members, and go on only if this one alone is unhealthy
  backUpEtcd(peer):
    # Without --force the script refuses while an operator is progressing, as it is with a member down.
    - run: oc debug node/{{ peer.spec.nodeName }} -- chroot /host /usr/local/bin/cluster-backup.sh --force /home/core/assets/backup
      note: Back up etcd
  moveEtcdDataAside(node):
    - run: >-
        oc debug node/{{ node }} -- chroot /host sh -c
        'mkdir -p /var/lib/etcd-backup && mv /etc/kubernetes/manifests/etcd-pod.yaml /var/lib/etcd-backup/'
      note: Stop the failing member's pod
      destructive: true
    - run: >-
        oc debug node/{{ node }} -- chroot /host sh -c
        'while crictl ps -q --name ^etcd$ | grep -q .; do sleep 5; done; mv /var/lib/etcd /var/lib/etcd-backup/data-$(date +%s)'
      note: Wait until it has stopped, then move its data aside
      destructive: true
  removeEtcdMember(peer, member):
    - run: oc exec {{ cli(peer) }} -c etcdctl -- etcdctl member list -w table
      note: List the members, and check the id of the unhealthy one
    - run: oc exec {{ cli(peer) }} -c etcdctl -- etcdctl member remove {{ hex(member.ID) }}
      note: Remove that member
  # With a member down or missing, the operator rolls nothing out until the quorum guard is off.
  redeployEtcdMember(node):
    - run: >-
        oc patch etcd/cluster --type merge
        -p '{"spec":{"unsupportedConfigOverrides":{"useUnsupportedUnsafeNonHANonProductionUnstableEtcd":true}}}'
      note: Turn off the quorum guard, which allows no rollout while a member is down
      destructive: true
    - run: oc delete secret -n openshift-etcd --ignore-not-found etcd-peer-{{ node }} etcd-serving-{{ node }} etcd-serving-metrics-{{ node }}
      note: Delete the member's certificates, which the operator issues again for a node that exists
    - run: oc patch etcd/cluster --type merge -p "{\"spec\":{\"forceRedeploymentReason\":\"repair-$(date +%s)\"}}"
      note: Start a rollout
      destructive: true
    - run: oc patch etcd/cluster --type merge -p '{"spec":{"unsupportedConfigOverrides":null}}'
      note: Turn the quorum guard on again, once every control-plane node runs a member
      destructive: true
