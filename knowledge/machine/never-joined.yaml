id: machine.never-joined
title: An instance was created but never became a node
severity: error
confidence: likely
is: machine

for: Machine
logs:
  served: {pattern: 'Pool \S+ requested by', namespace: openshift-machine-config-operator}
  refused: {pattern: 'TLS handshake error from .*(bad certificate|unknown certificate|expired certificate)|couldn.t (get|convert) config for req', namespace: openshift-machine-config-operator, container: machine-config-server}
let:
  address: object.status.addresses.find(a, a.type == 'InternalIP').address
  requests: ifCollected(hits(served)).filter(l, time(l) > time(object))
  refusals: ifCollected(hits(refused)).filter(l, time(l) > time(object))
  isImageOld: refusals.contains('convert config for req')
  isUntrusted: refusals.contains('TLS handshake error')
when:
  - object.status.phase == 'Provisioned' && object.status.nodeRef == null && object.metadata.deletionTimestamp == null
  - "olderThan(object, platform() == 'BareMetal' ? '60m' : '20m')"
group: "'joining'"
subjects: [object, owners(object)]
echoes: ['minimum worker replica count', 'does not have valid node reference', 'is in phase: Provisioned']
cite: ["refusals[0]", object.status.phase, "requests[0]", "alerts('MachineWithoutValidNode').find(a, a.labels.name == name(object))"]
since: object

summary: >-
  {{ brief(siblings) }} got an instance {{ ago(object) }} ago, but no node has registered.
  {{ isImageOld ? 'The machine config server cannot write the configuration in the Ignition version that the boot image asks for.'
  : size(refusals) > 0 ? 'The machine config server fails requests for the first-boot configuration, as quoted below.'
  : address == null ? 'It has no address, so check DHCP first.'
  : size(requests) > 0 ? 'The machine config server has been asked for a configuration since, so look at the later steps.' : '' }}
explanation: >-
  A new instance gets an address, fetches its configuration from api-int on port 22623, pulls the OS image, reboots, and
  asks for a certificate. The cluster sees nothing of it until then. A blocked port, an old CA or Ignition version in the
  user-data Secret, an old boot image and a failed pull all look the same from here.
remedy: >-
  {{ isImageOld ? "Put this release's boot image in the MachineSet, with a user-data Secret of the same Ignition version."
  : isUntrusted ? "Put the machine config server's current CA in the user-data Secret that the MachineSet names."
  : "Read the instance's console log, which shows the step that it repeats, and fix that." }} Then delete the Machine to try again.
commands:
  - run: oc get csr
    note: Look for certificate requests that wait for approval
  - run: oc logs -n openshift-machine-config-operator -l k8s-app=machine-config-server --tail=20
    note: Read what the machine config server was asked for
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - title: New nodes fail to join after an update to 4.6 or later
    url: https://access.redhat.com/solutions/5514051
    when: isImageOld
  - title: Machines fail to ignite because a certificate is outside its dates
    url: https://access.redhat.com/solutions/4355651
    when: isUntrusted
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a: {metadata: {creationTimestamp: now-2h}, status: {phase: Provisioned}}
  fires:
    - name: no address
      says: [check DHCP]
    - name: it does not trust the config server
      logs:
        openshift-machine-config-operator/server/machine-config-server: "http: TLS handshake error from 10.0.0.9:4000: remote error: tls: bad certificate"
      says: [bad certificate, current CA]
    - name: the boot image is too old
      logs:
        openshift-machine-config-operator/server/machine-config-server: "couldn't convert config for req: {worker}, error: failed to convert config"
      says: [this release's boot image]
    - name: it has fetched its configuration
      objects:
        Machine openshift-machine-api/worker-a: {status: {addresses: [{type: InternalIP, address: "10.0.0.9"}]}}
      logs:
        openshift-machine-config-operator/server/machine-config-server: 'Pool worker requested by address:"10.0.0.9:4000"'
      says: [look at the later steps]
  silent:
    - name: still booting
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {creationTimestamp: now-8m}}
    - name: it has joined
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Running, nodeRef: {name: worker-a}}}
