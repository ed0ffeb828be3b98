id: olm.deployment-selector-changed
title: An operator's new version changes an immutable field of its Deployment
severity: error
confidence: proven
is: operator-not-running

for: ClusterServiceVersion
let:
  # OLM starts over after each failure, so the present message may be another.
  error: ([object.status.message] + object.status.conditions.reverse().take(4).map(c, c.message)).find(m, m.contains('field is immutable'))
  deployment: ref('Deployment', ns(object), capture(error, r'Deployment\.apps \W+([\w.-]+)'))
when:
  - "!(object.status.phase in ['Succeeded', 'Replacing', 'Deleting'])"
  - error != null && deployment != null
subjects: [object, deployment]
cite: [error, deployment.spec.selector]

summary: "{{ name(object) }} cannot take over {{ deployment }}, because it changes a field that is immutable."
explanation: >-
  OLM upgrades an operator by updating its Deployment in place, and a Deployment's selector cannot be changed. The old operator keeps
  running, and its CSV stays in Replacing.
remedy: >-
  Delete the Deployment, and OLM creates it from the new CSV. If the CSV's reason is InstallComponentFailedNoRetry, OLM will not try
  again: delete the Subscription and both CSVs, and subscribe again.
commands:
  - "oc delete {{ cli(deployment) }} # if the reason is InstallComponentFailedNoRetry, reinstall instead"
warning: The operator, and any webhook that it serves, is down until its new pod is ready.
references:
  - {title: Troubleshooting a ClusterServiceVersion, url: "https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/clusterserviceversion.md"}

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2:
        status:
          phase: Pending
          conditions:
            - {phase: Failed, message: 'install strategy failed: Deployment.apps "kv" is invalid: spec.selector: Invalid value: {}: field is immutable'}
  fires:
    - name: caught between two attempts
      says: [oc delete deployment/kv -n kv]
  silent:
    - name: it has succeeded since
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Succeeded}}
