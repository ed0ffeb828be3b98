id: mco.os-image-pinned
title: A MachineConfig pins the operating system image
severity: info
confidence: proven
is: configuration

for: MachineConfig
let:
  mismatch: ref('ClusterOperator', 'machine-config').status.conditions.filter(c, c.status == 'True' && contains(c, 'osImageURL mismatch for'))
when:
  - size(object.spec.osImageURL) > 0
  - annotation(object, 'machineconfiguration.openshift.io/generated-by-controller-version') == null
  - "!startsWith(name(object), ['rendered-', '00-', '01-'])"
adjust:
  - {when: size(mismatch) > 0, severity: error, confidence: likely}
affects: ["size(mismatch) > 0 ? ref('ClusterOperator', 'machine-config') : null"]
cite: [mismatch.take(1), object.spec.osImageURL]

summary: "{{ object }} sets its own OS image, so cluster updates do not update the operating system of the nodes that it applies to."
explanation: >-
  `spec.osImageURL` replaces the release's OS image, which is how layered images and hot fixes are delivered. From then on the
  kubelet, CRI-O and the kernel come from that image, and fall behind unless it is rebuilt for each release.
remedy: Rebuild the image on the present release's base image with every update, or delete the MachineConfig once it is not needed.
commands:
  - run: oc adm release info --image-for rhel-coreos
    note: Show the base image of this release
  - run: oc get {{ cli(object) }} -o yaml > machineconfig.yaml
    note: Save the MachineConfig before changing it
warning: Either change reboots the pool's nodes in turn.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Layered OS images, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/machine_configuration/index#mco-coreos-layering"}

tests:
  base:
    objects:
      MachineConfig 99-hotfix: {spec: {osImageURL: "registry.example.com/os@sha256:ab"}}
  fires:
    - name: a layered image
      says: [sets its own OS image]
    - name: it holds up an update
      objects:
        ClusterOperator machine-config: {status: {conditions: [{type: Degraded, status: "True", message: osImageURL mismatch for worker}]}}
      severity: error
      confidence: likely
  silent:
    - name: the controller's own
      objects:
        MachineConfig 99-hotfix: {metadata: {annotations: {machineconfiguration.openshift.io/generated-by-controller-version: a1}}}
    - name: no image is set
      objects:
        MachineConfig 99-hotfix: {spec: {osImageURL: ""}}
    - name: a rendered config carries it on
      objects:
        MachineConfig 99-hotfix: null
        MachineConfig rendered-worker-1a: {spec: {osImageURL: "registry.example.com/os@sha256:ab"}}
