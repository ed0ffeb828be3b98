id: olm.skiprange-misses-installed
title: An operator is not upgraded because the channel head's skipRange misses the installed version
severity: error
confidence: proven
is: resolution-failing
supersedes: [olm.skiprange-risk, olm.skiprange-misses-elsewhere]

for: Subscription
let:
  csv: installedCsv(object)
  offer: >-
    list('PackageManifest').find(p, first(p.status.packageName, name(p)) == object.spec.name
    && p.status.catalogSource == object.spec.source && p.status.catalogSourceNamespace == object.spec.sourceNamespace)
  channel: offer.status.channels.find(c, c.name == first(object.spec.channel, offer.status.defaultChannel))
  range: channel.currentCSVDesc.annotations['olm.skipRange']
when:
  - isSettled(object)
  - range != null && range != ''
  - compareVersions(channel.currentCSVDesc.version, csv.spec.version) > 0
  - inRange(csv.spec.version, range) != true
unless:
  - isCatalogDown(object)
  - hasPendingUpgrade(ns(object))
  - list('InstallPlan', ns(object)).exists(p, channel.currentCSV in p.spec.clusterServiceVersionNames && p.status.phase != 'Complete')
  # Every entry of a valid channel leads to its head.
  - channel.entries.exists(e, e.name == name(csv))
  - >-
    list('CatalogEntry').filter(c, c.schema == 'olm.channel' && c.package == object.spec.name && c.name == channel.name)
    .exists(c, c.entries.exists(e, e.name != name(csv) && (e.replaces == name(csv) || name(csv) in e.skips || inRange(csv.spec.version, e.skipRange))))
subjects: [object, csv, offer]
cite: [range, channel.currentCSV, csv.spec.version, object.status.state]

summary: >-
  {{ object.spec.name }} in {{ ns(object) }} stays at {{ csv.spec.version }} although channel {{ channel.name }} offers
  {{ channel.currentCSVDesc.version }}: that operator bundle's skipRange, `{{ range }}`,
  {{ isRange(range) ? 'does not contain the installed version' : 'does not parse, so OLM ignores it' }}.
explanation: >-
  An operator bundle is an upgrade only if it replaces or skips the installed CSV, or its skipRange contains the installed version. When none
  does, OLM reports AtLatestKnown and no error. A version such as 4.7.0-202101300133 is a pre-release of 4.7.0, and `-0` is the lowest
  pre-release there is: `<4.7.0-0` shuts out every such build, and so does `>=4.7.0`.
versions: A packaging fault, in any release of OLM. The descheduler had it in its 4.4 to 4.7 builds until April 2021.
remedy: >-
  Use a catalog whose head has a corrected range, or a channel with a path from {{ csv.spec.version }}. Failing that, reinstall:
  save the Subscription, delete it and the CSV, and create it again without startingCSV.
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
      Subscription kv/kv:
        spec: {name: kv, source: vendor, sourceNamespace: openshift-marketplace}
        status: {state: AtLatestKnown, installedCSV: kv.4.7.0-202101}
      ClusterServiceVersion kv/kv.4.7.0-202101: {spec: {version: 4.7.0-202101}, status: {phase: Succeeded}}
      PackageManifest openshift-marketplace/kv:
        status:
          catalogSource: vendor
          catalogSourceNamespace: openshift-marketplace
          defaultChannel: stable
          channels:
            - name: stable
              currentCSV: kv.4.7.0-202103
              currentCSVDesc: {version: 4.7.0-202103, annotations: {olm.skipRange: ">=4.3.0-0 < 4.7.0-0"}}
  fires:
    - name: the bound shuts out every build of the stream
      says: ["< 4.7.0-0", does not contain]
  silent:
    - name: the head is installed, and lies outside its own range
      objects:
        ClusterServiceVersion kv/kv.4.7.0-202101: {spec: {version: 4.7.0-202103}}
    - name: the range contains the installed version
      objects:
        ClusterServiceVersion kv/kv.4.7.0-202101: {spec: {version: 4.6.0-202101}}
    - name: the package of another catalog
      objects:
        PackageManifest openshift-marketplace/kv: {status: {catalogSource: community}}
    - name: a plan waits for approval
      objects:
        Subscription kv/kv: {status: {state: UpgradePending}}
    - name: the catalog is down
      objects:
        CatalogSource openshift-marketplace/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
    - name: the head has no range
      objects:
        PackageManifest openshift-marketplace/kv:
          status: {channels: [{name: stable, currentCSV: kv.4.8.0, currentCSVDesc: {version: "4.8.0"}}]}
    - name: its resolution fails
      objects:
        Subscription kv/kv: {status: {conditions: [{type: ResolutionFailed, status: "True"}]}}
    - name: another upgrade in the namespace comes first
      objects:
        Subscription kv/cache: {status: {state: UpgradePending}}
    - name: a plan for the head has just been made
      objects:
        InstallPlan kv/install-2: {spec: {clusterServiceVersionNames: [kv.4.7.0-202103]}}
    - name: the installed version is an entry of the channel
      objects:
        PackageManifest openshift-marketplace/kv:
          status:
            channels:
              - name: stable
                entries: [{name: kv.4.7.0-202101}]
                currentCSVDesc: {version: "4.8.0", annotations: {olm.skipRange: ">=4.7.5 <4.8.0"}}
    - name: the rendered catalog shows a path
      files:
        catalog.json: |
          {"schema": "olm.channel", "package": "kv", "name": "stable", "entries": [{"name": "kv.4.7.0-202103", "replaces": "kv.4.7.0-202101"}]}
