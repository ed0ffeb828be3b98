format: 1
expressions:
  isControlPlaneMachine(machine): label(machine, 'machine.openshift.io/cluster-api-machine-role') == 'master'
  lacksInstance(machine): machine.status.phase in ['Failed', 'Provisioning'] && machine.status.nodeRef == null
  # Wherever the provider's answer to a request for an instance may stand.
  providerAnswers(machine): "[machine.status.errorMessage] + machine.status.providerStatus.conditions.map(c, c.message) + warnings(machine, '1h')"
  # The Machines that a MachineSet makes again when they are deleted. A control-plane Machine may hold an etcd member.
  replaceable(machines): machines.filter(m, !isControlPlaneMachine(m) && m.metadata.ownerReferences.exists(o, o.kind == 'MachineSet'))
patterns:
  cloudLoginRefused:
    pattern: >-
      AuthFailure|InvalidClientTokenId|SignatureDoesNotMatch|InvalidIdentityToken|InvalidAccessKeyId|AADSTS(7000222|7000215|700016|70021)|Invalid JWT Signature|Invalid grant: account not found
    namespace: openshift-*
steps:
  replaceMachines(machines):
    - run: oc get machines.machine.openshift.io -n {{ ns(machines[0]) }} {{ replaceable(machines).map(m, name(m)) }} -o wide
      note: Check that none of these Machines has a working node by now
    - run: oc delete machines.machine.openshift.io -n {{ ns(machines[0]) }} {{ replaceable(machines).map(m, name(m)) }}
      note: Delete them once the cause is corrected, and their MachineSet makes new ones
