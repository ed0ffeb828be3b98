id: machine.quota-exceeded
title: A cloud quota stops Machines from being created
severity: error
confidence: proven
is: machine
supersedes: [machine.not-created]

for: Machine
let:
  refusal: >-
    providerAnswers(object).find(m, m.matches(r'exceeding approved .* quota|QuotaExceeded|QUOTA_EXCEEDED|Quota .* exceeded|Quota exceeded|(Vcpu|Instance|Volume)LimitExceeded|more vCPU capacity than'))
when:
  - lacksInstance(object)
  - refusal != null
group: "'quota'"
subjects: [object, owners(object)]
cite: [refusal, object.status.phase]
since: object

summary: "The cloud account's quota has no room for {{ plural(siblings, 'Machine') }}: {{ brief(siblings) }}."
explanation: >-
  Clouds limit cores, instances and disks per account and region, often per instance family as well. The control plane is
  created first, so a small quota shows as a cluster with no workers, and so no routers, registry or monitoring.
remedy: Raise the quota that the message names, or free some of it. Then delete the Failed Machines, which are never retried.
commands:
  - {use: "replaceMachines(siblings.filter(m, m.status.phase == 'Failed'))"}
warning: Deleting a Machine destroys its instance. For a control-plane Machine, follow the procedure for replacing an etcd member instead.
verify:
  run: oc get machines.machine.openshift.io -n openshift-machine-api -o wide
  expect: Each Machine is Running and has a node.
  within: 20m
references:
  - {title: Workers not created for lack of Azure core quota, url: "https://github.com/openshift/installer/issues/5616", when: platform() == 'Azure'}
  - {title: Troubleshooting the Machine API, url: "https://github.com/openshift/machine-api-operator/blob/master/docs/user/TroubleShooting.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a:
        status: {phase: Failed, errorMessage: "error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows"}
  fires:
    - name: the vCPU limit
      says: [vCPU limit of 32]
  silent:
    - name: throttled, not over quota
      objects:
        Machine openshift-machine-api/worker-a: {status: {errorMessage: "RequestLimitExceeded: Request limit exceeded."}}
    - name: a retry got through
      objects:
        Machine openshift-machine-api/worker-a: {status: {phase: Running, nodeRef: {name: worker-a}}}
