id: machine.host-not-provisioned
title: A bare-metal host fails inspection or provisioning
severity: error
confidence: likely
is: machine
causes: [machine]
supersedes: [generic.failed-phase]

for: BareMetalHost.metal3.io
when:
  - object.status.errorType in ['inspection error', 'preparation error', 'provisioning error']
group: template(object.status.errorMessage)
affects: ["list('Machine').filter(m, m.status.phase == 'Provisioning')"]
echoes: ['minimum worker replica count']
cite: [object.status.errorMessage, object.status.errorType, object.spec.rootDeviceHints]

summary: "{{ brief(siblings) }} stopped with this {{ object.status.errorType }}: {{ object.status.errorMessage }}"
explanation: >-
  The host boots an agent over PXE or virtual media, which reports its hardware and writes the image. A timeout means that
  it never booted or could not call back. Otherwise `rootDeviceHints` often match no disk.
remedy: Watch the host's console while it boots. Check `bootMACAddress`, `bootMode` and `rootDeviceHints` against the hardware.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the error, and the hardware that was found
verify:
  run: oc get {{ cli(object) }}
  expect: The ERROR column is empty, and the state is available or provisioned.
  within: 1h
references:
  - {title: Troubleshooting inspection and provisioning, url: "https://github.com/metal3-io/metal3-docs/blob/main/docs/user-guide/src/troubleshooting.md#bmh-inspection-errors"}

tests:
  fires:
    - name: no disk matches
      objects:
        BareMetalHost.metal3.io openshift-machine-api/worker-0: {status: {errorType: provisioning error, errorMessage: No suitable device was found for deployment}}
      says: [No suitable device]
  silent:
    - name: being inspected
      objects:
        BareMetalHost.metal3.io openshift-machine-api/worker-0: {status: {provisioning: {state: inspecting}}}
