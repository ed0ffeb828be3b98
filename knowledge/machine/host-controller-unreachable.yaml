id: machine.host-controller-unreachable
title: A bare-metal host's management controller cannot be used
severity: error
confidence: proven
is: machine
causes: [machine]
supersedes: [generic.failed-phase]

for: BareMetalHost.metal3.io
let:
  isInUse: object.status.provisioning.state in ['provisioned', 'externally provisioned']
when:
  - object.status.errorType in ['registration error', 'provisioned registration error', 'power management error']
adjust:
  - {when: isInUse, severity: warning, confidence: possible}
group: template(object.status.errorMessage)
affects: ["isInUse ? [] : list('Machine').filter(m, m.status.phase == 'Provisioning')"]
cite: [object.status.errorMessage, object.status.errorType, object.spec.bmc.address]

summary: >-
  The BMC of {{ brief(siblings) }} cannot be reached or logged in to, so the host cannot be {{ isInUse ? 'fenced or rebooted' : 'provisioned' }}.
explanation: >-
  Ironic controls a host through its BMC, from the control-plane nodes. The address or its system path may be wrong, the
  password may have changed, the BMC's certificate may be untrusted, or a proxy or firewall may be in the way.
remedy: Correct `spec.bmc` or the Secret that it names, and check that the control-plane nodes can reach that address.
commands:
  - run: oc edit {{ cli(object) }}
    note: Correct the BMC's address, or the name of its Secret
verify:
  run: oc get {{ cli(object) }}
  expect: The ERROR column is empty.
  within: 10m
references:
  - {title: Troubleshooting the registration of a host, url: "https://github.com/metal3-io/metal3-docs/blob/main/docs/user-guide/src/troubleshooting.md#bmh-registration-errors"}

tests:
  base:
    objects:
      BareMetalHost.metal3.io openshift-machine-api/worker-0: {status: {errorType: registration error, errorMessage: Failed to get power state for node}}
  fires:
    - name: registration fails
      says: [power state]
    - name: the host is in use
      objects:
        BareMetalHost.metal3.io openshift-machine-api/worker-0: {status: {provisioning: {state: provisioned}}}
      severity: warning
      confidence: possible
  silent:
    - name: a host with no BMC, as an agent install leaves it
      objects:
        BareMetalHost.metal3.io openshift-machine-api/worker-0: {status: {errorType: null, errorMessage: "", provisioning: {state: unmanaged}}}
