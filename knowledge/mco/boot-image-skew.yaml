id: mco.boot-image-skew
title: Old boot images block the next minor update
severity: warning
confidence: proven
is: update-blocked

for: ClusterOperator
let:
  gate: condition(object, 'Upgradeable')
when:
  - gate.status == 'False' && contains(gate.reason, 'ClusterBootImageSkewError')
echoes: [ClusterBootImageSkewError]
cite: [gate]
since: gate

summary: The image that new machines boot from is too old for the next minor release, so that update is blocked. Running nodes are not affected.
explanation: >-
  A new machine starts from the boot image in its MachineSet or on its install media, and only then updates itself. Cluster updates
  did not always renew that image, and one that is too old cannot reach the present OS.
remedy: Update the boot images, or let the machine config operator manage them, as the page in the message describes.
commands:
  - run: oc get machineconfiguration cluster -o yaml
    note: See how the boot images are managed
verify:
  run: oc adm upgrade
  expect: The output no longer gives this reason under Upgradeable=False.
  within: 10m
references:
  - {title: Updating boot images, url: "https://access.redhat.com/articles/7053165"}
  - {title: Boot image skew, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.22/html/machine_configuration/mco-update-boot-skew-mgmt"}
  - {title: The page that the operator names, url: "{{ capture(gate, r'https://[^\\s,]*[^\\s,.]') }}"}

tests:
  base:
    objects:
      ClusterOperator machine-config:
        status:
          conditions: [{type: Upgradeable, status: "False", reason: ClusterBootImageSkewError, message: Upgrades have been disabled because of skew}]
  fires:
    - name: too old
      says: [Upgrades have been disabled]
  silent:
    - name: blocked for another reason
      objects:
        ClusterOperator machine-config: {status: {conditions: [{type: Upgradeable, status: "False", reason: PoolUpdating}]}}
