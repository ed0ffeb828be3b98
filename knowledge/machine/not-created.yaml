id: machine.not-created
title: The provider does not create a Machine
severity: error
confidence: likely
is: machine

for: Machine
let:
  refusal: >-
    first(object.status.errorMessage, object.status.providerStatus.conditions.find(c, c.reason.contains('Failed')).message,
    warnings(object, '1h').find(e, e.reason == 'FailedCreate'))
  noWorkers: size(list('Node').filter(n, hasRole(n, 'worker') && ready(n))) == 0
when:
  - object.status.phase in ['Failed', 'Provisioning'] || object.status.phase == null
  - object.status.nodeRef == null && object.metadata.deletionTimestamp == null
  - "object.status.phase == 'Failed' || olderThan(object, first(refusal, null) == null ? '45m' : '10m')"
adjust:
  - {when: "first(refusal, null) == null", severity: warning, confidence: possible}
group: template(replace(first(refusal, 'none'), name(object), ''))
subjects: [object, owners(object)]
affects:
  - ref('ClusterOperator', 'machine-api')
  - "noWorkers ? ['ingress', 'image-registry', 'monitoring', 'authentication', 'console'].map(n, ref('ClusterOperator', n)) : []"
echoes: ['minimum worker replica count']
cite:
  - refusal
  - object.status.phase
  - "first(refusal, null) == null ? errors(ref('Deployment', 'openshift-machine-api', 'machine-api-controllers'), '1h').take(2) : []"
since: object

summary: >-
  No instance was created for {{ plural(siblings, 'Machine') }}: {{ brief(siblings) }}.
  {{ first(refusal, null) == null ? 'The provider has given no reason.' : 'The provider\'s answer is quoted below.' }}
explanation: >-
  The machine controller asks the cloud or hypervisor for an instance. It retries an error that may pass, and the Machine
  stays Provisioning. One that it takes for a wrong setting makes the Machine Failed, which is final.
remedy: Correct what the provider complains of, in the MachineSet or at the provider. Then delete the Machines, and the MachineSet makes new ones.
commands:
  - run: oc logs -n openshift-machine-api deployment/machine-api-controllers -c machine-controller --tail=100
    note: Read the provider's answers
  - {use: replaceMachines(siblings), when: object.status.phase == 'Failed'}
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  fires:
    - name: refused for a reason that no other rule knows
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Failed, errorMessage: the datastore is in maintenance mode}}
      says: [maintenance mode]
    - name: the provider says nothing
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Provisioning}}
      confidence: possible
      severity: warning
  silent:
    - name: being created
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {creationTimestamp: now-4m}, status: {phase: Provisioning}}
    - name: it has an instance
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Provisioned}}
      instead: [machine.never-joined]
    - name: it is being deleted
      objects:
        Machine openshift-machine-api/worker-a:
          status: {phase: Failed, errorMessage: the datastore is in maintenance mode}
          metadata: {deletionTimestamp: now-1m}
