id: machine.instance-stopped
title: A node is down because its instance is powered off
severity: error
confidence: proven
is: node-down

for: Machine
let:
  state: first(annotation(object, 'machine.openshift.io/instance-state'), object.status.providerStatus.instanceState, object.status.providerStatus.vmState)
  node: ref('Node', object.status.nodeRef.name)
when:
  - lower(state) in ['stopped', 'deallocated', 'terminated', 'poweredoff', 'shutoff', 'suspended']
  - object.status.phase == 'Running' && condition(node, 'Ready').status == 'Unknown'
group: "'stopped'"
subjects: [node, object]
cite: [state, "condition(node, 'Ready')"]
since: condition(node, 'Ready')

summary: The provider reports the instance of {{ brief(siblings) }} as {{ state }}.
explanation: >-
  The Machine API does not restart an instance that was stopped by a person, a cost schedule or host maintenance. The
  Machine stays Running while its node is unreachable.
remedy: Start the instance at the provider. After a long stop, approve the kubelet's certificate requests.
commands:
  - run: oc get csr
    note: Once the instance runs, look for pending certificate requests
verify:
  run: oc get {{ cli(node) }}
  expect: The node is Ready.
  within: 10m
references:
  - {title: Runbook for KubeNodeNotReady, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeNodeNotReady.md"}

tests:
  base:
    objects:
      Machine openshift-machine-api/worker-a:
        metadata: {annotations: {machine.openshift.io/instance-state: stopped}}
        status: {phase: Running, nodeRef: {name: worker-a}}
      Node worker-a: {status: {conditions: [{type: Ready, status: Unknown}]}}
  fires:
    - name: stopped
      subject: Node worker-a
  silent:
    - name: started again, and the annotation lags
      objects:
        Node worker-a: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: it runs, and is silent for another reason
      objects:
        Machine openshift-machine-api/worker-a: {metadata: {annotations: {machine.openshift.io/instance-state: running}}}
