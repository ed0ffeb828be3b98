id: olm.channel-graph-broken
title: A catalog's channel has no single head
severity: error
confidence: proven
is: resolution-failing

for: Subscription
let:
  failure: resolutionFailure(object)
  where: capture(failure, r'in channel \W+(?<channel>[\w.-]+)\W+ of package \W+(?<package>[\w.-]+)')
  neighbours: list('Subscription', ns(object))
  follower: first(neighbours.find(s, s.spec.name == where.package), object)
  catalog: ref('CatalogSource', follower.spec.sourceNamespace, follower.spec.source)
when:
  - failure.contains(['a unique replacement chain', 'no channel heads', 'a cycle exists in the chain of replacement', 'found no replacement chains'])
subjects: [catalog, follower]
affects: [neighbours]
cite: [failure, catalog.spec.image]

summary: >-
  The operator bundles of {{ where == null ? 'a channel' : 'channel ' + where.channel + ' of ' + where.package }} do not form one chain, so OLM
  cannot order them. No operator in {{ ns(object) }} is installed or upgraded.
explanation: >-
  Following `replaces` and `skips` through a channel must end at exactly one bundle. Filtering a catalog by version, or adding an
  operator bundle by hand, can cut the chain in two or close it into a loop.
remedy: Rebuild the catalog with an unbroken chain, and validate it before publishing.
commands:
  - run: mkdir catalog && opm render {{ catalog.spec.image }} > catalog/index.json && opm validate catalog
    note: Find the broken entries
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: ResolutionFailed is gone or False.
  within: 5m
references:
  - title: Update graphs, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/olm-architecture/operator-catalog/creating-an-update-graph/#skiprange

tests:
  base:
    objects:
      Subscription kv/kv: {spec: {name: kv, source: vendor, sourceNamespace: olm}}
  fires:
    - name: two chains
      objects:
        Subscription kv/kv:
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: a unique replacement chain within a channel is required to determine the relative order between channel entries, but 2 replacement chains were found in channel "stable" of package "kv"
      subject: CatalogSource olm/vendor
      says: [channel stable of kv]
  silent:
    - name: another failure to resolve
      objects:
        Subscription kv/kv: {status: {conditions: [{type: ResolutionFailed, status: "True", message: no operators found in channel a of package kv}]}}
