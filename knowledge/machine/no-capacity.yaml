id: machine.no-capacity
title: The provider has no capacity for a Machine of this size in this zone
severity: error
confidence: proven
is: machine
supersedes: [machine.not-created]

for: Machine
let:
  refusal: >-
    providerAnswers(object).find(m, m.matches(r'InsufficientInstanceCapacity|do not have sufficient \S+ capacity|not supported in your requested Availability Zone|SkuNotAvailable|AllocationFailed|ZONE_RESOURCE_POOL_EXHAUSTED|does not have enough resources available|No valid host was found|Insufficient (disk space on datastore|resources to satisfy)'))
when:
  - lacksInstance(object)
  - refusal != null
group: "'capacity'"
subjects: [object, owners(object)]
cite: [refusal, object.status.phase]
since: object

summary: "The provider has no room for {{ plural(siblings, 'Machine') }}: {{ brief(siblings) }}."
explanation: >-
  The zone has run out of this instance type or does not offer it, or the hypervisors or datastore are full. Raising a quota
  does not help. Large, GPU and spot instances meet this most.
remedy: Choose another instance type or zone in the MachineSet, or add capacity. Then delete the Machines, which keep their old settings.
commands:
  - run: oc edit {{ cli(owners(object)[0]) }}
    note: Choose another instance type or zone, unless capacity can be added
  - {use: replaceMachines(siblings)}
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a: {status: {phase: Provisioning, providerStatus: {conditions: [{message: "error creating EC2 instance: InsufficientInstanceCapacity"}]}}}
  fires:
    - name: the zone is sold out
      says: [InsufficientInstanceCapacity]
  silent:
    - name: a retry got through
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Running, nodeRef: {name: worker-a}}}
    - name: refused for another reason
      objects:
        Machine openshift-machine-api/worker-a: {status: {providerStatus: {conditions: [{message: UnauthorizedOperation}]}}}
      instead: [machine.permission-missing]
