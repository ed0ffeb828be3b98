id: network.sriov-sync-fails
title: SR-IOV virtual functions cannot be set up on a node
severity: error
confidence: proven
is: configuration
tags: [sriov]
supersedes: [generic.failed-phase]

for: SriovNetworkNodeState.sriovnetwork.openshift.io
let:
  problem: object.status.lastSyncError
  policies: >-
    distinct(object.spec.interfaces.flatMap(i, i.vfGroups).map(g, ref('SriovNetworkNodePolicy.sriovnetwork.openshift.io', ns(object), g.policyName)))
when:
  - object.status.syncStatus == 'Failed' || object.status.syncStatus == 'InProgress' && size(first(problem, '')) > 0
group: template(first(problem, ''))
subjects: [object, policies]
echoes: ['Insufficient openshift\.io/', 'SRIOV-CNI failed']
cite: [problem, object.status.syncStatus]

summary: >-
  The SR-IOV configuration of {{ brief(siblings) }} cannot be applied, so pods that ask for its virtual functions do not run there.
  {{ problem.contains('cannot allocate memory') ? 'The firmware leaves no address space for them.' : problem.contains('TotalVfs') ? 'The policy asks for more than the card offers.' : '' }}
explanation: >-
  The config daemon creates virtual functions and binds their driver as the node policies say. That needs SR-IOV and the IOMMU
  turned on in the firmware, a supported card, and no more functions than the card is set to offer.
remedy: Correct numVfs, the selector or the device type in the policy, or the firmware settings of that node.
commands:
  - run: oc get sriovnetworknodepolicies -n {{ ns(object) }} -o yaml
    note: Read the policies
warning: A change to a policy drains its nodes, and may reboot them.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.syncStatus}'
  expect: It prints Succeeded.
  within: 20m
references:
  - title: SR-IOV cannot be enabled for lack of MMIO resources
    url: https://access.redhat.com/solutions/37376
    when: contains(problem, ['cannot allocate memory', 'MMIO'])
  - {title: Troubleshooting the SR-IOV operator, url: "https://github.com/k8snetworkplumbingwg/sriov-network-operator/blob/master/doc/troubleshooting.md"}

tests:
  fires:
    - name: too many functions
      objects:
        SriovNetworkNodeState.sriovnetwork.openshift.io openshift-sriov-network-operator/worker-0:
          status: {syncStatus: Failed, lastSyncError: "cannot config SRIOV device: NumVfs (64) is larger than TotalVfs (8)"}
      says: [more than the card offers]
  silent:
    - name: being applied
      objects:
        SriovNetworkNodeState.sriovnetwork.openshift.io openshift-sriov-network-operator/worker-0: {status: {syncStatus: InProgress}}
