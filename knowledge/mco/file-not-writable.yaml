id: mco.file-not-writable
title: A MachineConfig writes a file where the node does not allow it
severity: error
confidence: proven
is: configuration
supersedes: [mco.node-degraded]

for: Node
let:
  reason: mcoReason(object)
  path: capture(reason, r'[\s"](/[\w.@/-]+)')
  # The error names the folder, or a temporary file beside the real one.
  place: first(capture(path, r'^(.*/)\.[^/]*$'), path)
  configs: writtenMachineConfigs().filter(m, m.spec.config.storage.files.exists(f, startsWith(f.path, place)))
when:
  - mcoDegraded(object)
  - contains(lower(reason), ['read-only file system', 'operation not permitted', 'not a directory', 'is a directory'])
  - path != null
unless:
  - contains(reason, ['rpm-ostree', 'on-disk state', 'podman'])
group: place
subjects: [configs, object]
affects: [poolOf(object), "ref('ClusterOperator', 'machine-config')"]
cite: [reason, "configs[0].spec.config.storage.files.find(f, startsWith(f.path, place)).path"]
since: condition(poolOf(object), 'NodeDegraded')

summary: The daemon on {{ brief(siblings) }} cannot write {{ place }}, as {{ first(configs[0], 'the machine config') }} asks.
explanation: >-
  On CoreOS only /etc and /var can be written, with the folders that link into them, such as /usr/local and /opt. A file anywhere
  else cannot be created. Nor can one that was made immutable with chattr, or whose path crosses an existing file.
remedy: Move the file below /etc, /var or /usr/local in the MachineConfig. If its path is right, look for an immutable flag on the node.
commands:
  - run: oc debug node/{{ name(object) }} -- chroot /host lsattr -d {{ place }}
    note: Look for the immutable flag, i
  - run: oc edit {{ cli(configs[0]) }}
    note: Change the file's path, only if it is wrong
warning: A changed MachineConfig reboots the pool's nodes in turn.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded, and the count of updated machines rises by a node about every ten minutes.
  within: 20m
references:
  - {title: Machine configuration tasks, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/machine_configuration/index#machine-config-index"}

tests:
  base:
    objects:
      Node worker-0:
        metadata:
          annotations:
            machineconfiguration.openshift.io/state: Degraded
            machineconfiguration.openshift.io/reason: >-
              open /usr/bin/.probe.sh123: read-only file system
      MachineConfig 99-probe:
        spec: {config: {storage: {files: [{path: /usr/bin/probe.sh}]}}}
  fires:
    - name: a script below /usr
      subject: MachineConfig 99-probe
      says: [read-only file system]
  silent:
    - name: rpm-ostree's own failure
      objects:
        Node worker-0:
          metadata:
            annotations:
              machineconfiguration.openshift.io/reason: >-
                error running rpm-ostree cleanup: open /sysroot/ostree: read-only file system
    - name: since corrected
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/state: Done}}}
    - name: another error about a file
      objects:
        Node worker-0: {metadata: {annotations: {machineconfiguration.openshift.io/reason: "open /etc/motd: too many open files"}}}
    - name: the error names no file
      objects:
        Node worker-0:
          metadata: {annotations: {machineconfiguration.openshift.io/reason: "setting the SELinux mode: operation not permitted"}}
