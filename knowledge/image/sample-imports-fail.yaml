id: image.sample-imports-fail
title: The sample image streams cannot be imported
severity: warning
confidence: likely
is: resource-failing
causes: [operator-degraded]

for: ClusterOperator
let:
  report: object.status.conditions.find(c, c.status == 'True' && (c.reason == 'FailedImageImports' || c.contains('image import failures')))
  config: ref('Config.samples.operator.openshift.io', 'cluster')
when:
  - name(object) == 'openshift-samples'
  - report != null
adjust:
  - {when: "!isTrue(object, 'Degraded')", severity: info}
subjects: [config, object]
cite: ["isTrue(config, 'ImportImageErrorsExist') ? condition(config, 'ImportImageErrorsExist') : null", report]
since: report

summary: The samples operator cannot import its image streams. Only builds and templates that use the samples suffer.
explanation: >-
  The samples are imported from registry.redhat.io, or from spec.samplesRegistry. Imports fail when the pull secret has no
  entry for it, when a proxy or firewall is in the way, or when a disconnected cluster has not mirrored them. On early
  releases the degraded operator also holds up an update.
remedy: Restore access to the registry. If the samples are not needed, set the operator to Removed.
commands:
  - "oc get buildconfigs,deploymentconfigs -A -o yaml | grep -B2 'namespace: openshift$' # See whether anything uses the samples"
  - >-
    oc patch configs.samples.operator.openshift.io/cluster --type merge -p '{"spec":{"managementState":"Removed"}}' # only if the samples
    are not needed
warning: Removed deletes the sample image streams and templates from the openshift namespace.
references:
  - {title: The samples operator fails to import images, url: "https://access.redhat.com/solutions/4563171"}

tests:
  fires:
    - name: degraded by failed imports
      objects:
        ClusterOperator openshift-samples:
          status:
            conditions:
              - {type: Degraded, status: "True", reason: FailedImageImports, message: "with image import failures for these imagestreams: php"}
      says: [cannot import]
      severity: warning
  silent:
    - name: removed on purpose
      objects:
        ClusterOperator openshift-samples: {status: {conditions: [{type: Degraded, status: "False", reason: CurrentlyRemoved}]}}
