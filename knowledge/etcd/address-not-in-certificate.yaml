id: etcd.address-not-in-certificate
title: A control-plane node has an address that its etcd certificates do not name
severity: error
confidence: proven
is: etcd

for: ClusterOperator
let:
  report: >-
    failing(object).find(c, c.contains('EtcdCertSignerController') && c.contains('x509: certificate is valid for'))
  address: capture(report, r'is valid for .*?, not ([0-9a-f.:]*[0-9a-f])')
  nodeName: >-
    first(capture(report, r'certificate etcd-(?:peer|serving-metrics|serving)-([\w.-]*\w)'),
    name(list('Node').find(n, n.status.addresses.exists(a, a.address == address))), null)
  areAllWell: size(ifCollected(etcdPods())) > 1 && etcdPods().all(p, ready(p))
when:
  - name(object) == 'etcd'
  - report != null
subjects: ["ref('Node', nodeName)", object]
cite: [report]
since: report

summary: "{{ first(nodeName, 'A control-plane node') }} reports the address {{ address }}, which its etcd certificates do not name."
explanation: >-
  A member's certificates are made for the internal addresses that its node had at the time. When the node gains an interface or
  changes its address, the operator of some releases reports the difference and does not issue them again.
remedy: >-
  If the address is not meant to be the node's, remove it. Otherwise take a backup and delete the member's three Secrets, so that
  the operator issues them again.
commands:
  - run: oc get node {{ nodeName }} -o jsonpath='{.status.addresses}'
    note: Show the node's addresses
  - {use: "backUpEtcd(etcdPods()[0])", when: areAllWell}
  - run: oc delete secret -n openshift-etcd etcd-peer-{{ nodeName }} etcd-serving-{{ nodeName }} etcd-serving-metrics-{{ nodeName }}
    when: areAllWell
    note: Delete the member's certificates, only if the node is meant to have that address
warning: New certificates restart each member in turn, so all members must be healthy first.
verify:
  run: oc get clusteroperator etcd
  expect: The operator is available, and neither progressing nor degraded. A rollout takes some minutes for each member.
  within: 20m
references:
  - {title: etcd certificates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/security_and_compliance/index#cert-types-etcd-certificates"}

tests:
  fires:
    - name: a second interface
      objects:
        Node master-2: {status: {addresses: [{type: InternalIP, address: 192.168.0.6}]}}
        Pod openshift-etcd/etcd-master-1: {spec: {nodeName: master-1}, status: {conditions: [{type: Ready, status: "True"}]}}
        Pod openshift-etcd/etcd-master-2: {spec: {nodeName: master-2}, status: {conditions: [{type: Ready, status: "True"}]}}
        ClusterOperator etcd:
          status: {conditions: [{type: Degraded, status: "True", message: "EtcdCertSignerControllerDegraded: [x509: certificate is valid for 10.0.0.3, not 192.168.0.6]"}]}
      subject: Node master-2
      says: [the address 192.168.0.6, etcd-peer-master-2]
  silent:
    - name: the signer fails for another reason
      objects:
        ClusterOperator etcd:
          status: {conditions: [{type: Degraded, status: "True", message: "EtcdCertSignerControllerDegraded: secret etcd-signer not found"}]}
    - name: another operator passes the error on
      objects:
        ClusterOperator insights:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "EtcdCertSignerControllerDegraded: x509: certificate is valid for 10.0.0.3, not 10.0.0.4"
