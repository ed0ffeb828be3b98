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
  running: ready(installedCsv(object))
when:
  - failure != null || object.status.state == 'UpgradeFailed'
adjust:
  - {when: "failure.type == 'CatalogSourcesUnhealthy' && within(failure, '10m')", severity: info}
  - {when: running, severity: warning}
cite: ["first(failure.message, failure.reason, failure.type, object.status.state)"]
since: failure

summary: "{{ object }} reports {{ first(failure.type, object.status.state) }}."
explanation: >-
  A Subscription repeats the faults of its catalog, of the job that unpacks its operator bundle, and of its InstallPlan. An operator that is
  already installed keeps running, but gets no upgrade.
remedy: Look at the catalog or the InstallPlan that the Subscription refers to.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the Subscription's conditions, catalog and plan
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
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
    - name: its catalog has only just gone down
      objects:
        Subscription kv/kv:
          status:
            conditions:
              - type: CatalogSourcesUnhealthy
                status: "True"
                lastTransitionTime: now-2m
                message: targeted catalogsource olm/vendor unhealthy
      severity: info
    - name: the installed version still runs
      objects:
        Subscription kv/kv: {status: {installedCSV: kv.v1}}
        ClusterServiceVersion kv/kv.v1: {status: {phase: Succeeded}}
      severity: warning
  silent:
    - name: False is the healthy value
      objects:
        Subscription kv/kv:
          status: {conditions: [{type: CatalogSourcesUnhealthy, status: "False", message: all available catalogsources are healthy}]}
