id: olm.subscription-failing
title: A Subscription reports a failure
severity: error
confidence: possible
tags: [generic]
is: resource-failing

for: Subscription
let:
  failure: >-
    object.status.conditions.find(c, c.status == 'True' && c.type != 'ResolutionFailed'
    && (c.type.endsWith('Failed') || c.type == 'CatalogSourcesUnhealthy' && c.contains('targeted catalogsource')))
  running: ready(first(get('ClusterServiceVersion', ns(object), object.status.installedCSV), null))
when:
  - failure != null || object.status.state == 'UpgradeFailed'
adjust:
  - {when: "failure.type == 'CatalogSourcesUnhealthy' && within(failure, '10m')", severity: info}
  - {when: running, severity: warning}
cite: ["first(failure.message, failure.reason, failure.type, object.status.state)"]
since: failure

summary: "{{ object }} reports {{ first(failure.type, object.status.state) }}."
explanation: >-
  A Subscription repeats the faults of its catalog, of the job that unpacks its bundle, and of its InstallPlan. An operator that is
  already installed keeps running, but gets no upgrade.
remedy: Look at the catalog or the InstallPlan that the Subscription refers to.
commands:
  - oc describe {{ cli(object) }}
references:
  - {title: Troubleshooting a Subscription, url: "https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/subscription.md"}

tests:
  base:
    objects:
      Subscription kv/kv:
        status: {conditions: [{type: InstallPlanFailed, status: "True", reason: InstallComponentFailed}]}
  fires:
    - name: a condition with no message
      says: [reports InstallPlanFailed, InstallComponentFailed]
  silent:
    - name: False is the healthy value
      objects:
        Subscription kv/kv:
          status: {conditions: [{type: CatalogSourcesUnhealthy, status: "False", message: all available catalogsources are healthy}]}
