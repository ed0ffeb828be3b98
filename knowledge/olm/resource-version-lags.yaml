id: olm.resource-version-lags
title: An operator was upgraded, but its resource stayed at the old version
severity: error
confidence: possible
is: resource-failing

for: custom
let:
  # `status.version` is left out, as it is mostly that of a database or the like.
  fields: "['observedVersion', 'operatorVersion', 'currentVersion', 'installedVersion', 'reconciledVersion', 'targetVersion']"
  reported: object.status[fields.find(f, object.status[f] != null)]
  release: semver(reported).release
  csv: csvOf(object)
  wanted: semver(csv.spec.version)
  succeeded: csv.status.conditions.filter(c, c.phase == 'Succeeded') + [csv.status]
  upgraded: succeeded[0].lastTransitionTime
  # An operand may be numbered in its own way, so something must show that it follows the operator.
  earlierCsvs: >-
    [csv.spec.replaces] + ifCollected(list('InstallPlan', ns(csv))).flatMap(p, p.spec.clusterServiceVersionNames)
    .filter(n, n.startsWith(split(name(csv), '.')[0] + '.'))
  wasOperatorVersion: earlierCsvs.exists(n, capture(n, r'[.-]v?(\d+\.\d+\.\d+)') == release)
  sameMajor: semver(reported).major == wanted.major && wanted.major > 0
  siblingFollows: >-
    csv.spec.customresourcedefinitions.owned.filter(o, o.kind == object.kind || sameMajor)
    .flatMap(o, ifCollected(instances(get('CustomResourceDefinition', o.name))))
    .exists(r, semver(r.status[fields.find(f, f != 'targetVersion' && r.status[f] != null)]).release == wanted.release)
  knownToFollow: >-
    table('operand-versions').exists(r, r.kind == object.kind && name(csv).startsWith(r.csv) && semver(reported).major >=
    int(r.from_major))
  settings: values(object.spec) + values(object.spec).flatMap(v, values(v))
when:
  - release != null
  - ready(csv) && olderThan(upgraded, '30m')
  - compareVersions(release, wanted.release) < 0
  - wasOperatorVersion || knownToFollow || siblingFollows
unless:
  - object.metadata.deletionTimestamp != null
  - settings.exists(v, capture(v, r'(?:^|:)v?(\d+\.\d+\.\d+)') == release || v == semver(reported).stream)
  - object.spec.managementState in ['Unmanaged', 'Removed'] || isTrue(object, 'Paused') || isTrue(object, 'ReconciliationPaused')
  - >-
    [object.spec, object.metadata.annotations, object.metadata.labels].exists(m, m.exists(k,
    lower(k).contains(['pause', 'suspend', 'unmanaged']) && lower(m[k]) == 'true'))
  - object.status.conditions.exists(c, c.status == 'True' && (c.type == 'Progressing' || c.reason.contains('Upgrad')) && within(c, '1h'))
adjust:
  - {when: "within(upgraded, '2h')", severity: warning}
group: string(csv) + object.kind
cite: [reported, csv.spec.version, "failing(object)[0]", "errors(csv, '1h').take(2)"]
since: upgraded

summary: >-
  {{ object }} still reports version {{ reported }}, {{ ago(upgraded) }} after its operator was upgraded to {{ csv.spec.version }}.
  The operator has not finished upgrading it.
explanation: >-
  OLM calls an upgrade successful once the operator's own pod is ready. Upgrading what the operator manages is the operator's job,
  and it records the result in the resource's status. If it never reconciles the resource, the status keeps its old version and
  its old, healthy conditions.
remedy: Read the operator's log for why it does not reconcile this resource, then confirm that the version reaches {{ csv.spec.version }}.
commands:
  - run: oc logs deployment/{{ csv.spec.install.spec.deployments[0].name }} -n {{ ns(csv) }} --all-containers
    note: Read the operator's log
verify:
  run: oc get {{ cli(object) }} -o yaml
  expect: Its status gives the new version.
  within: 30m
collect:
  - run: oc adm inspect ns/{{ ns(csv) }}
    when: size(ifCollected(pods(csv))) == 0
    note: Collect the operator's log, which shows why it does not reconcile
references:
  - title: ClusterServiceVersion, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/clusterserviceversion/

tests:
  base:
    objects:
      ClusterServiceVersion shop/queues.v2.1.0:
        spec:
          version: 2.1.0
          replaces: queues.v2.0.3
          customresourcedefinitions: {owned: [{name: queues.example.com, kind: Queue}]}
        status: {phase: Succeeded, lastTransitionTime: now-2d}
      CustomResourceDefinition queues.example.com:
        spec: {group: example.com, names: {kind: Queue}}
      Queue.example.com shop/orders:
        status: {observedVersion: v2.0.3, targetVersion: v2.0.3}
  fires:
    - name: it reports the replaced CSV's version
      says: ["observedVersion: v2.0.3"]
      severity: error
    - name: a sibling shows that the numbering is the operator's
      objects:
        Queue.example.com shop/orders: {status: {observedVersion: 1.9.0}}
        Queue.example.com shop/audit: {status: {observedVersion: 2.1.0}}
      subject: Queue shop/orders
    - name: another name for the field
      objects:
        Queue.example.com shop/orders: {status: {observedVersion: null, targetVersion: null, currentVersion: 2.0.3}}
      says: ["currentVersion: 2.0.3"]
    - name: the operator was upgraded an hour ago
      objects:
        ClusterServiceVersion shop/queues.v2.1.0: {status: {lastTransitionTime: now-1h}}
      severity: warning
  silent:
    - name: an operand with its own numbering
      objects:
        Queue.example.com shop/orders: {status: {observedVersion: v0.7.1}}
    - name: only a suffix differs
      objects:
        Queue.example.com shop/orders: {status: {observedVersion: v2.1.0-12}}
    - name: the version is pinned
      objects:
        Queue.example.com shop/orders: {spec: {server: {version: 2.0.3}}}
    - name: paused
      objects:
        Queue.example.com shop/orders: {metadata: {annotations: {example.com/paused: "true"}}}
    - name: its upgrade has just begun
      objects:
        Queue.example.com shop/orders:
          status: {conditions: [{type: Progressing, status: "True", reason: UpgradeStarted, lastTransitionTime: now-5m}]}
    - name: the operator has only just been upgraded
      objects:
        ClusterServiceVersion shop/queues.v2.1.0: {status: {lastTransitionTime: now-10m}}
    - name: it is being deleted
      objects:
        Queue.example.com shop/orders: {metadata: {deletionTimestamp: now-1m}}
    - name: it is not managed
      objects:
        Queue.example.com shop/orders: {spec: {managementState: Unmanaged}}
