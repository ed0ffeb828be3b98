id: virt.unsupported-patch
title: OpenShift Virtualization is changed by an unsupported patch
severity: info
confidence: proven
is: configuration

for: HyperConverged.hco.kubevirt.io
let:
  keys: object.metadata.annotations.filter(key, key.endsWith('kubevirt.io/jsonpatch'))
  broken: failing(object).filter(c, c.matches(r'(?i)json ?patch'))
when:
  - size(keys) > 0
adjust:
  - {when: size(broken) > 0, severity: error}
echoes: ['(?i)unsafe modification|jsonpatch']
cite: [broken, "keys.map(key, annotation(object, key))"]

summary: "{{ object }} carries {{ brief(keys) }}{{ size(broken) > 0 ? ', which cannot be applied' : '' }}."
explanation: >-
  These annotations patch the resources that the operator manages, past its checks. They are often left from a workaround.
  When an update moves the patched field, the patch fails and the operator stops reconciling.
remedy: Remove the annotation, and use a field of the HyperConverged resource where one now exists.
commands:
  - run: oc annotate {{ cli(object) }} {{ keys.map(key, key + '-') }}
    note: Remove the annotation
warning: Machines that rely on the patched setting may not start or migrate without it.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="TaintedConfiguration")].status}'
  expect: It no longer prints True.
  within: 5m
references:
  - title: Runbook for UnsupportedHCOModification
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/UnsupportedHCOModification.md

tests:
  base:
    objects:
      HyperConverged.hco.kubevirt.io openshift-cnv/kubevirt-hyperconverged:
        metadata: {annotations: {kubevirt.kubevirt.io/jsonpatch: "[]"}}
  fires:
    - name: a patch is in place
      severity: info
    - name: the patch no longer applies
      objects:
        HyperConverged.hco.kubevirt.io openshift-cnv/kubevirt-hyperconverged:
          status: {conditions: [{type: Degraded, status: "True", message: invalid jsonPatch in the annotation}]}
      severity: error
  silent:
    - name: a supported annotation
      objects:
        HyperConverged.hco.kubevirt.io openshift-cnv/kubevirt-hyperconverged:
          metadata: {annotations: {kubevirt.kubevirt.io/jsonpatch: null, deployOVS: "false"}}
