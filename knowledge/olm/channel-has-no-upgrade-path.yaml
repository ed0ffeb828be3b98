id: olm.channel-has-no-upgrade-path
title: The catalog has a newer bundle, but no edge leads to it from the installed version
severity: error
confidence: proven
is: resolution-failing
supersedes: [olm.skiprange-misses-installed, olm.skiprange-risk, olm.skiprange-misses-elsewhere]

for: Subscription
let:
  csv: installedCsv(object)
  blobs: ifCollected(list('CatalogEntry')).filter(b, first(b.package, b.name) == object.spec.name)
  channel: first(object.spec.channel, blobs.find(b, b.schema == 'olm.package').defaultChannel)
  others: blobs.filter(b, b.schema == 'olm.channel' && b.name == channel).flatMap(c, c.entries).filter(e, e.name != name(csv))
  newer: >-
    others.filter(e, compareVersions(first(blobs.find(b, b.name == e.name).properties.find(p, p.type == 'olm.package').value.version,
    capture(e.name, r'\.v?(\d+\.\d+\.\d+.*)')), csv.spec.version) > 0)
  ranged: newer.filter(e, e.skipRange != null).reverse()
  head: first(newer.find(e, !others.exists(o, o.replaces == e.name || e.name in o.skips)), newer[-1])
when:
  - isSettled(object)
  - size(newer) > 0
  - "!others.exists(e, e.replaces == name(csv) || name(csv) in e.skips || inRange(csv.spec.version, e.skipRange))"
unless:
  - isCatalogDown(object)
  - hasPendingUpgrade(ns(object))
adjust:
  # With no range anywhere, the vendor may never have meant this version to reach the channel.
  - {when: size(ranged) == 0, severity: info}
subjects: [object, csv]
cite: [head.skipRange, "ranged.take(2).map(e, e.skipRange)", head.name, csv.spec.version, object.status.state]

summary: >-
  {{ object.spec.name }} in {{ ns(object) }} stays at {{ csv.spec.version }} although channel {{ channel }} offers {{ head.name }}.
  No entry of the channel replaces or skips {{ name(csv) }}, and no skipRange contains its version.
explanation: >-
  OLM moves only along the edges of a channel: replaces, skips and skipRange. With none from the installed version, that version
  satisfies the Subscription, which reports AtLatestKnown and no error. The edge is lost when a range is mistyped or overlooks
  pre-release builds, or when a mirror was filtered down to the newest bundles.
remedy: >-
  Use a catalog with a corrected range, or mirror the operator bundles in between. Failing that, reinstall: save the Subscription, delete
  it and the CSV, and create it again without startingCSV.
commands:
  - {use: "reinstallOperator([object], csvNames([object]), null)"}
warning: >-
  The operator is down until it is installed again, and may then jump to the head of its channel, so check the product's
  upgrade rules first. Its CRDs and resources stay.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: The 4.8.2 erratum, which corrects the descheduler's skipRange
    url: https://access.redhat.com/errata/RHSA-2021:2438
  - title: Update graphs and skipRange, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/olm-architecture/operator-catalog/creating-an-update-graph/#skiprange

tests:
  base:
    objects:
      Subscription kv/kv: {spec: {name: kv, channel: stable}, status: {state: AtLatestKnown, installedCSV: kv.v1.2.0-5}}
      ClusterServiceVersion kv/kv.v1.2.0-5: {spec: {version: 1.2.0-5}, status: {phase: Succeeded}}
  fires:
    - name: the lower bound leaves out the pre-release
      files:
        catalog.json: |
          {"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.v1.3.0", "skipRange": ">=1.2.0 <1.3.0"}]}
      says: [">=1.2.0 <1.3.0", offers kv.v1.3.0]
      severity: error
    - name: no entry has a range
      files:
        catalog.json: '{"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.v1.3.0"}]}'
      severity: info
  silent:
    - name: a bundle in between gives a path
      files:
        catalog.json: |
          {"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.v1.2.1", "skips": ["kv.v1.2.0-5"]},
            {"name": "kv.v1.3.0", "replaces": "kv.v1.2.1", "skipRange": ">=1.2.0 <1.3.0"}]}
    - name: the newer bundle is in another channel
      files:
        catalog.json: |
          {"schema": "olm.channel", "package": "kv", "name": "fast", "entries": [{"name": "kv.v1.3.0", "skipRange": ">=1.2.0 <1.3.0"}]}
    - name: its resolution fails
      objects:
        Subscription kv/kv: {status: {conditions: [{type: ResolutionFailed, status: "True"}]}}
      files:
        catalog.json: '{"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.v1.3.0"}]}'
    - name: its catalog is down
      objects:
        Subscription kv/kv: {spec: {source: vendor, sourceNamespace: olm}}
        CatalogSource olm/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
      files:
        catalog.json: '{"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.v1.3.0"}]}'
    - name: another upgrade in the namespace comes first
      objects:
        Subscription kv/cache: {status: {state: UpgradePending}}
      files:
        catalog.json: '{"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.v1.3.0"}]}'
