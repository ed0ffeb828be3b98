id: olm.skiprange-risk
title: An operator's skipRange may keep its next build from replacing it
severity: warning
confidence: possible
is: advice

for: ClusterServiceVersion
let:
  range: annotation(object, 'olm.skipRange')
  own: semver(object.spec.version)
  subscription: subscriptionsOf(object)[0]
  shutsOutStream: >-
    own.isPreRelease && !object.spec.version.endsWith('-0') && inRange(object.spec.version, range) != true
    && own.release in captureAll(range, r'<\s*(\d+\.\d+\.\d+)-0(?:\s|$)')
  # A range that holds any version holds one at, just below or just above one of its bounds.
  bounds: captureAll(range, r'\d+\.\d+\.\d+\S*')
  empty: >-
    !range.contains('x') && !(['0.0.0-0'] + bounds.flatMap(b, [b, b + '.0', semver(b).release + '-0',
    semver(b).stream + '.' + (semver(b).patch + 1) + '-0'])).exists(v, inRange(v, range))
  catalogKnown: >-
    ifCollected(list('PackageManifest')).exists(p, name(p) == subscription.spec.name && p.status.catalogSource == subscription.spec.source)
    || ifCollected(list('CatalogEntry')).exists(b, b.package == subscription.spec.name)
when:
  - range != null && trim(range) != '' && ready(object)
  - "!isRange(range) || shutsOutStream || empty"
adjust:
  - {when: "subscription.status.state == 'UpgradePending' || subscription != null && catalogKnown", severity: info}
  # The first release of a stream often carries `>=1.0.0 <1.0.0`, which the next build widens.
  - {when: "isRange(range) && !shutsOutStream && bounds.all(b, semver(b).release == own.release)", severity: info}
  - {when: shutsOutStream, confidence: likely}
subjects: [object, subscription]
cite: [range, object.spec.version]

summary: >-
  The skipRange of {{ object }}, `{{ range }}`,
  {{ !isRange(range) ? 'does not parse' : shutsOutStream ? 'shuts out every ' + own.release + ' build, its own included' : 'contains no version' }}.
  If the next build keeps it, OLM may never offer that upgrade, and will show no error. This is a packaging risk, not a proven miss.
explanation: >-
  It is the newer bundle's range that decides an upgrade, but builds of one stream usually share theirs. A build such as
  4.7.0-202101300133 is a pre-release of 4.7.0 and sorts above 4.7.0-0, so `<4.7.0-0` excludes it. A range that does not parse is
  dropped without a word. A CSV's version lying outside its own range is normal, and is not what this reports.
versions: A packaging fault, in any release of OLM. The descheduler had it in its 4.4 to 4.7 builds until April 2021.
remedy: >-
  Compare the installed version with the head of its channel. If the head is newer and keeps this range, use a corrected
  catalog or reinstall the operator, and tell its vendor.
collect:
  - run: oc get packagemanifests -n {{ first(subscription.spec.sourceNamespace, 'openshift-marketplace') }} -o yaml > packagemanifests.yaml
    note: Collect the catalog's list of packages, which shows whether an upgrade is missed
references:
  - title: The 4.8.2 erratum, which corrects the descheduler's skipRange
    url: https://access.redhat.com/errata/RHSA-2021:2438
  - title: Update graphs and skipRange, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/olm-architecture/operator-catalog/creating-an-update-graph/#skiprange

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv:
        metadata: {annotations: {olm.skipRange: ">=4.3.0-0 < 4.7.0-0"}}
        spec: {version: 4.7.0-202101300133.p0}
        status: {phase: Succeeded}
  fires:
    - name: the upper bound is the lowest pre-release of its own version
      says: [shuts out every 4.7.0 build]
      severity: warning
      confidence: likely
    - name: a syntax that OLM does not read
      objects:
        ClusterServiceVersion kv/kv: {metadata: {annotations: {olm.skipRange: ">=v4.3 <v4.7"}}}
      says: [does not parse]
    - name: a hyphen range, which parses and matches nothing
      objects:
        ClusterServiceVersion kv/kv: {metadata: {annotations: {olm.skipRange: 4.3.0 - 4.6.0}}}
      says: [contains no version]
      severity: warning
    - name: an upgrade is on its way
      objects:
        Subscription kv/kv: {status: {state: UpgradePending, installedCSV: kv}}
      severity: info
    - name: the first release of a stream
      objects:
        ClusterServiceVersion kv/kv: {metadata: {annotations: {olm.skipRange: ">=1.0.0 <1.0.0"}}, spec: {version: "1.0.0"}}
      severity: info
  silent:
    - name: outside its own range, as it should be
      objects:
        ClusterServiceVersion kv/kv: {metadata: {annotations: {olm.skipRange: ">=4.5.0 <4.7.0-202101300133.p0"}}}
    - name: the same bound on a plain release
      objects:
        ClusterServiceVersion kv/kv: {spec: {version: 4.7.0}}
    - name: it is being replaced
      objects:
        ClusterServiceVersion kv/kv: {status: {phase: Replacing, lastTransitionTime: now-1m}}
