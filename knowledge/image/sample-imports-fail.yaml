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
  - run: "oc get buildconfigs,deploymentconfigs -A -o yaml | grep -B2 'namespace: openshift$'"
    note: See whether anything uses the samples
  - run: oc patch configs.samples.operator.openshift.io/cluster --type merge -p '{"spec":{"managementState":"Removed"}}'
    note: Remove the samples, only if they are not needed
    destructive: true
warning: Removed deletes the sample image streams and templates from the openshift namespace.
verify:
  run: oc get clusteroperator openshift-samples
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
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
    - name: the operator is still trying
      objects:
        ClusterOperator openshift-samples:
          status:
            conditions:
              - type: Progressing
                status: "True"
                reason: FailedImageImports
                message: "with image import failures for these imagestreams: php"
      severity: info
  silent:
    - name: removed on purpose
      objects:
        ClusterOperator openshift-samples: {status: {conditions: [{type: Degraded, status: "False", reason: CurrentlyRemoved}]}}
