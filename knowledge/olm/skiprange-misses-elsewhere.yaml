id: olm.skiprange-misses-elsewhere
title: A newer build of an operator is on the cluster, and its skipRange misses the installed version
severity: warning
confidence: likely
is: resolution-failing
supersedes: [olm.skiprange-risk]

for: Subscription
let:
  csv: installedCsv(object)
  installed: "releasesOf(object).map(c, {'holder': c, 'csv': c})"
  unpacked: >-
    ifCollected(list('ConfigMap', object.spec.sourceNamespace))
    .filter(m, annotation(m, 'operators.operatorframework.io.bundle.package.v1') == object.spec.name
    && object.spec.channel in split(annotation(m, 'operators.operatorframework.io.bundle.channels.v1'), ',')
    && m.metadata.ownerReferences.all(o, o.kind != 'CatalogSource' || o.name == object.spec.source))
    .flatMap(m, (m.data.filter(k, k.contains('clusterserviceversion')).map(k, m.data[k])
    + m.binaryData.filter(k, k.contains('clusterserviceversion')).map(k, decode(decode(m.binaryData[k]))))
    .map(text, {'holder': m, 'csv': parse(text)}))
  newer: (installed + unpacked).filter(b, compareVersions(b.csv.spec.version, csv.spec.version) > 0)
  missed: newer.find(b, b.csv.metadata.annotations['olm.skipRange'] != null)
  range: missed.csv.metadata.annotations['olm.skipRange']
when:
  - isSettled(object)
  - missed != null
  - >-
    !newer.exists(b, b.csv.spec.replaces == name(csv) || name(csv) in b.csv.spec.skips
    || inRange(csv.spec.version, b.csv.metadata.annotations['olm.skipRange']))
unless:
  - isCatalogDown(object)
  - hasPendingUpgrade(ns(object))
  # The catalog's own account, where the user has added it, decides instead.
  - list('PackageManifest').exists(p, name(p) == object.spec.name && p.status.catalogSource == object.spec.source)
  - list('CatalogEntry').exists(b, b.package == object.spec.name)
subjects: [object, csv]
cite: ["first(annotation(missed.holder, 'olm.skipRange'), missed.holder)", csv.spec.version, object.status.state]

summary: >-
  {{ object.spec.name }} in {{ ns(object) }} stays at {{ csv.spec.version }}, probably because the skipRange of the newer
  {{ missed.csv.spec.version }}, `{{ range }}`, does not contain it. That build of the same channel is in {{ missed.holder }}.
explanation: >-
  OLM upgrades only to an operator bundle that replaces or skips the installed CSV, or whose skipRange contains its version, and says
  nothing when there is none. The catalog's graph is not in a must-gather, but a newer CSV from the same catalog and channel shows
  what it offers.
remedy: >-
  Confirm it against the catalog. Then use a catalog with a corrected range, or reinstall the operator at the head of its channel.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
collect:
  - run: oc get packagemanifests -n {{ object.spec.sourceNamespace }} -o yaml > packagemanifests.yaml
    note: Collect the catalog's list of packages, which shows the head of the channel and its range
references:
  - title: The 4.8.2 erratum, which corrects the descheduler's skipRange
    url: https://access.redhat.com/errata/RHSA-2021:2438
  - title: Update graphs and skipRange, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/olm-architecture/operator-catalog/creating-an-update-graph/#skiprange

tests:
  base:
    objects:
      Subscription a/kv:
        spec: {name: kv, channel: stable, source: vendor, sourceNamespace: openshift-marketplace}
        status: {state: AtLatestKnown, installedCSV: kv.v1.0.0}
      ClusterServiceVersion a/kv.v1.0.0: {spec: {version: 1.0.0}, status: {phase: Succeeded}}
      Subscription b/kv: {spec: {name: kv, channel: stable, source: vendor}, status: {installedCSV: kv.v1.3.0}}
      ClusterServiceVersion b/kv.v1.3.0:
        metadata: {annotations: {olm.skipRange: ">=1.1.0 <1.3.0"}}
        spec: {version: 1.3.0}
  fires:
    - name: a newer CSV in another namespace
      says: ["olm.skipRange: >=1.1.0 <1.3.0"]
      subject: Subscription a/kv
    - name: an unpacked bundle
      objects:
        Subscription b/kv: null
        ConfigMap openshift-marketplace/0a1b:
          metadata:
            annotations:
              operators.operatorframework.io.bundle.package.v1: kv
              operators.operatorframework.io.bundle.channels.v1: fast,stable
          data:
            kv.clusterserviceversion.yaml: '{"metadata": {"annotations": {"olm.skipRange": ">=1.2.0 <1.4.0"}}, "spec": {"version": "1.4.0"}}'
      says: [">=1.2.0 <1.4.0"]
  silent:
    - name: it comes from another channel
      objects:
        Subscription b/kv: {spec: {channel: fast}}
    - name: it replaces the installed CSV
      objects:
        ClusterServiceVersion b/kv.v1.3.0: {spec: {replaces: kv.v1.0.0}}
    - name: its resolution fails
      objects:
        Subscription a/kv: {status: {conditions: [{type: ResolutionFailed, status: "True"}]}}
    - name: its catalog is down
      objects:
        CatalogSource openshift-marketplace/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
    - name: another upgrade in the namespace comes first
      objects:
        Subscription a/cache: {status: {state: UpgradePending}}
    - name: the catalog's list of packages decides instead
      objects:
        PackageManifest openshift-marketplace/kv: {status: {catalogSource: vendor}}
    - name: the rendered catalog decides instead
      files:
        catalog.json: '{"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.v1.0.0"}]}'
