id: olm.hostpath-provisioner-string-boolean
title: The HostPathProvisioner is not upgraded because useNamingPrefix is a string
severity: error
confidence: proven
tags: [virtualization]
is: configuration
supersedes: [olm.resource-has-wrong-type, olm.resource-version-lags, olm.operator-cannot-decode]

for: cluster
logs:
  undecodable: {pattern: 'PathConfig\.UseNamingPrefix: ReadBool: expect t or f', pod: hostpath-provisioner-operator-*}
let:
  provisioners: list('HostPathProvisioner.hostpathprovisioner.kubevirt.io')
  quoted: first(provisioners, []).find(p, type(p.spec.pathConfig.useNamingPrefix) == 'string')
  lines: ifCollected(hits(undecodable)).filter(l, within(l, '30m'))
  provisioner: first(quoted, ref('HostPathProvisioner.hostpathprovisioner.kubevirt.io', 'hostpath-provisioner'))
  value: "first(quoted.spec.pathConfig.useNamingPrefix, capture(lines, r'Prefix\\W+(true|false)'))"
  patch: >-
    '{"spec":{"pathConfig":{"useNamingPrefix":' + capture(lower(value), '^(?:true|false)$') + '}}}'
when:
  - first(get('CustomResourceDefinition', 'hostpathprovisioners.hostpathprovisioner.kubevirt.io'), quoted, lines[0]) != null
  - size(lines) > 0 || provisioners.exists(p, p == quoted && p.apiVersion.endsWith('/v1beta1'))
unless:
  - quoted == null && size(provisioners) > 0
subjects: [provisioner, "quoted == null ? workload(lines[0].writer) : null"]
affects: [csvOf(quoted), owned(quoted), "lines.map(l, workload(l.writer))"]
echoes: ['\*v1beta1\.HostPathProvisioner']
cite: [quoted.spec.pathConfig.useNamingPrefix, "lines[0]", quoted.status.observedVersion, csvOf(quoted).spec.version]
since: lines[0].first

summary: >-
  {{ provisioner }} holds spec.pathConfig.useNamingPrefix as a string, where v1beta1 expects a boolean, so its operator cannot read it.
  The provisioner stays at {{ first(quoted.status.observedVersion, 'its old version') }} although the upgrade reports success.
explanation: >-
  The field is a string in v1alpha1 and a boolean in v1beta1, and the CRD converts nothing between them. The stored string is served
  under the new version, the operator fails to decode it, and it never reconciles again. The resource's conditions stay as they
  were before the upgrade, so they look healthy.
versions: Resources created on OpenShift Virtualization 2.4 or earlier, or through v1alpha1, and read by 2.5 or later. No release corrects them.
remedy: Keep the value and make it a boolean.
commands:
  - run: oc patch hostpathprovisioners.v1beta1.hostpathprovisioner.kubevirt.io {{ name(provisioner) }} --type merge -p {{ patch }}
    note: Make the value a boolean
warning: >-
  The provisioner's pods restart on the new image. Do not reinstall the operator afterwards without removing this field first: OLM also
  checks v1alpha1, which wants the string.
verify:
  run: oc get {{ cli(provisioner) }} -o jsonpath='{.status.observedVersion}'
  expect: It prints the new version.
  within: 5m
references:
  - title: Red Hat's article on the HostPathProvisioner that stays at its old version
    url: https://access.redhat.com/solutions/5877411
  - title: The erratum of the bug report
    url: https://access.redhat.com/errata/RHEA-2021:2045
  - title: The documentation showed the value in quotes
    url: https://github.com/openshift/openshift-docs/issues/27444

tests:
  base:
    objects:
      HostPathProvisioner.hostpathprovisioner.kubevirt.io hostpath-provisioner:
        apiVersion: hostpathprovisioner.kubevirt.io/v1beta1
        spec: {pathConfig: {useNamingPrefix: "true"}}
        status: {observedVersion: v2.4.8}
  fires:
    - name: the string alone, whose value the patch keeps
      says: ['useNamingPrefix: "true"', '"useNamingPrefix":true', v2.4.8]
    - name: the log alone
      partial: true
      objects:
        HostPathProvisioner.hostpathprovisioner.kubevirt.io hostpath-provisioner: null
      logs:
        openshift-cnv/hostpath-provisioner-operator-1/operator: 'Failed to list *v1beta1.HostPathProvisioner: v1beta1.PathConfig.UseNamingPrefix: ReadBool: expect t or f, but found ", error found in #10 byte of ...|gPrefix":"false"}}'
      says: ['"useNamingPrefix":false']
      subject: HostPathProvisioner hostpath-provisioner
  silent:
    - name: the string is right under v1alpha1
      objects:
        HostPathProvisioner.hostpathprovisioner.kubevirt.io hostpath-provisioner: {apiVersion: hostpathprovisioner.kubevirt.io/v1alpha1}
    - name: patched a moment ago
      objects:
        HostPathProvisioner.hostpathprovisioner.kubevirt.io hostpath-provisioner: {spec: {pathConfig: {useNamingPrefix: true}}}
      logs:
        openshift-cnv/hostpath-provisioner-operator-1/operator: "v1beta1.PathConfig.UseNamingPrefix: ReadBool: expect t or f"
