id: mco.registry-settings-rejected
title: The cluster's registry or mirror settings are rejected
severity: error
confidence: proven
is: configuration

for: cluster
logs:
  rejected:
    pattern: >-
      only one of AllowedRegistries or BlockedRegistries|invalid entry for (insecure|blocked|allowed) registries|conflicting mirrorSourcePolicy is set|invalid format for mirror|cannot set mirrorSourcePolicy
    namespace: openshift-machine-config-operator
    pod: machine-config-controller-*
let:
  lines: hits(rejected).filter(l, !olderThan(l, '2h'))
  named: capture(lines[0], r'(?:registries|source|mirror) \\?"([^"\\]+)')
  sets: >-
    ['ImageDigestMirrorSet.config.openshift.io', 'ImageTagMirrorSet.config.openshift.io', 'ImageContentSourcePolicy.operator.openshift.io']
    .flatMap(kind, ifCollected(list(kind))).filter(s, values(s.spec).exists(entries, entries.exists(e, e.source == named || named in e.mirrors)))
  config: ref('Image.config.openshift.io', 'cluster')
  sources: config.spec.registrySources
  isMirror: contains(lines[0], ['mirrorSourcePolicy', 'format for mirror'])
when:
  - size(lines) > 0
unless:
  - contains(lines[0], 'only one of') && config.spec != null && (size(sources.allowedRegistries) == 0 || size(sources.blockedRegistries) == 0)
  - contains(lines[0], 'invalid entry') && named != null && config.spec != null && !(named in sources.allowedRegistries + sources.blockedRegistries + sources.insecureRegistries)
subjects: ["isMirror && size(sets) > 0 ? sets : [config]"]
echoes: ['(controller version mismatch for|Ignoring MC) \S*-registries']
cite: [lines.take(1), "isMirror ? null : sources"]

summary: >-
  The machine config controller rejects {{ isMirror ? 'the mirror settings' + (size(sets) > 0 ? ' in ' + brief(sets) : '') : 'the registry lists of Image cluster' }},
  so no change to registries or mirrors reaches the nodes.
explanation: >-
  The controller makes one registries.conf and policy.json from the Image configuration and all mirror sets. It gives up on the whole for one
  bad entry: a scheme or tag in a name, both an allowed and a blocked list, or two policies for one source. Only its log says so, until the
  MachineConfig that it made earlier holds up the next update.
remedy: Correct the entry that the error names.
commands:
  - run: "oc edit {{ cli(isMirror ? sets[0] : config) }}"
    note: Correct the entry that the error names
warning: The corrected settings then go to every node, which may drain or reboot in turn.
verify:
  run: oc logs -n openshift-machine-config-operator deployment/machine-config-controller -c machine-config-controller --since=2m
  expect: The error is no longer logged.
  within: 5m
references:
  - {title: Machine configuration tasks, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/machine_configuration/index#machine-config-index"}

tests:
  base:
    objects:
      Image.config.openshift.io cluster:
        spec: {registrySources: {allowedRegistries: [quay.io], blockedRegistries: [docker.io]}}
    logs:
      openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: >-
        Error syncing image config openshift-config: invalid images config: only one of AllowedRegistries or BlockedRegistries may be specified
  fires:
    - {name: both lists, subject: Image cluster, says: [only one of]}
    - name: a mirror with a scheme
      objects:
        ImageDigestMirrorSet.config.openshift.io release:
          spec: {imageDigestMirrors: [{source: quay.io/a, mirrors: ["https://mirror.example.com/a"]}]}
      logs:
        openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: invalid format for mirror "https://mirror.example.com/a"
      subject: ImageDigestMirrorSet release
      says: [mirror settings in release]
  silent:
    - name: since corrected
      objects: {Image.config.openshift.io cluster: {spec: {registrySources: {blockedRegistries: null}}}}
    - name: an error of yesterday
      logs:
        openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: |
          now-1d only one of AllowedRegistries or BlockedRegistries may be specified
    - name: the wrong entry has been removed
      logs:
        openshift-machine-config-operator/machine-config-controller-x/machine-config-controller: |
          invalid entry for blocked registries "https://docker.io"
