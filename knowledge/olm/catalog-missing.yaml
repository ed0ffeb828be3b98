id: olm.catalog-missing
title: A Subscription refers to a catalog that does not exist, or that it cannot see
severity: error
confidence: proven
is: resolution-failing
supersedes: [olm.subscription-failing]

for: Subscription
let:
  failure: resolutionFailure(object)
  catalog: catalogOf(object)
  unresolved: name(object) in captureAll(failure, r'no operators found from catalog \S+ in namespace \S+ referenced by subscription ([\w.-]+)')
  health: object.status.conditions.find(c, c.status == 'True' && c.matches(r'targeted catalogsource \S+ missing'))
  hidden: catalog != null && !(ns(catalog) in [ns(object), 'openshift-marketplace', 'olm'])
  hub: ifCollected(get('OperatorHub', 'cluster'))
  disabled: >-
    object.spec.source in ['redhat-operators', 'certified-operators', 'community-operators', 'redhat-marketplace']
    && first(hub.spec.sources.find(s, s.name == object.spec.source).disabled, hub.spec.disableAllDefaultSources) == true
  visible: ifCollected(list('CatalogSource')).filter(c, ns(c) in [ns(object), 'openshift-marketplace'])
when:
  - unresolved || health != null
  - catalog == null || hidden
adjust:
  - {when: "within(object, '3m') || within(health, '3m')", severity: info}
  - {when: "!unresolved && object.status.installedCSV != null", severity: warning}
group: "[object.spec.sourceNamespace, object.spec.source]"
subjects: [object, "disabled ? hub : null", "ref('CatalogSource', object.spec.sourceNamespace, object.spec.source)"]
affects: ["unresolved ? list('Subscription', ns(object)) : null"]
cite: ["unresolved ? failure : null", health, object.spec.source, "disabled ? hub.spec : null"]
since: health

summary: >-
  {{ object }} takes its operator from catalog {{ object.spec.sourceNamespace }}/{{ object.spec.source }}, which
  {{ hidden ? 'is not visible from its namespace' : disabled ? 'is disabled in the OperatorHub configuration' : 'does not exist' }}.
  {{ size(visible) > 0 ? 'It can see ' + brief(visible) + '.' : '' }}
explanation: >-
  A Subscription sees the catalogs of its own namespace and of openshift-marketplace. On a disconnected cluster the default catalogs
  are disabled and the mirrored ones have other names. An installed operator keeps running without its catalog, but gets no upgrade.
remedy: Point spec.source and spec.sourceNamespace at a catalog that has the package, or bring the catalog back.
commands:
  - run: oc get catalogsources -A
    note: List the catalogs that exist
  - run: oc edit {{ cli(object) }}
    note: Set spec.source and spec.sourceNamespace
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
        spec: {source: redhat-operators, sourceNamespace: openshift-marketplace}
        status:
          conditions: [{type: CatalogSourcesUnhealthy, status: "True", message: targeted catalogsource openshift-marketplace/redhat-operators missing}]
  fires:
    - name: the default catalogs are disabled
      objects:
        OperatorHub cluster: {spec: {disableAllDefaultSources: true}}
        CatalogSource openshift-marketplace/mirror: {}
      says: [is disabled, can see mirror]
      severity: error
    - name: a catalog in a third namespace, for an installed operator
      objects:
        Subscription kv/kv: {spec: {sourceNamespace: tools}, status: {installedCSV: kv.v1}}
        CatalogSource tools/redhat-operators: {}
      says: [not visible]
      severity: warning
    - name: the Subscription was made just before its catalog
      objects:
        Subscription kv/kv: {metadata: {creationTimestamp: now-1m}}
      severity: info
  silent:
    - name: the catalog has since been created
      objects: {CatalogSource openshift-marketplace/redhat-operators: {}}
    - name: OLM reports nothing about the catalog
      objects:
        Subscription kv/kv: {status: null}
