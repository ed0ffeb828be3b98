id: olm1.catalog-not-serving
title: A ClusterCatalog cannot be unpacked
severity: error
confidence: likely
is: catalog-down
supersedes: [generic.failing-condition]

for: ClusterCatalog.olm.operatorframework.io
let:
  failure: object.status.conditions.find(c, c.type == 'Progressing' && c.reason in ['Retrying', 'Blocked'])
  extensions: ifCollected(list('ClusterExtension.olm.operatorframework.io'))
when:
  - failure != null && object.spec.availabilityMode != 'Unavailable'
adjust:
  - {when: "within(object, '10m')", severity: info}
  # It serves what it last unpacked, or nothing uses it.
  - {when: "isTrue(object, 'Serving') || size(extensions) == 0 && name(object).startsWith('openshift-')", severity: warning}
group: capture(object.spec.source.image.ref, '^[^/]+')
echoes: ['catalog \W+{{ name(object) }}\W']
cite: [failure, object.spec.source.image.ref]

summary: >-
  {{ object }} {{ isTrue(object, 'Serving') ? 'serves old content' : 'does not serve' }}, because its image cannot be pulled or read.
explanation: >-
  catalogd pulls a catalog's image itself, with the cluster's pull secret, mirrors and trusted CAs. While a catalog does not serve, no
  ClusterExtension that selects it can be resolved, and by default an extension selects them all.
remedy: >-
  Correct the image reference, the pull secret or the mirror. Turn off a catalog that cannot be reached, such as a default one on a
  disconnected cluster.
commands:
  - run: oc edit {{ cli(object) }}
    note: Correct the image reference, if it is wrong
  - run: oc patch {{ cli(object) }} --type merge -p '{"spec":{"availabilityMode":"Unavailable"}}'
    note: Turn the catalog off, only if it cannot be made reachable
warning: Nothing is installed or upgraded from a catalog that is turned off.
verify:
  run: oc get {{ cli(object) }}
  expect: The catalog is serving, unless it was turned off.
  within: 20m
references:
  - {title: Adding a catalog to OLM v1, url: "https://github.com/operator-framework/operator-controller/blob/main/docs/tutorials/add-catalog.md"}

tests:
  base:
    objects:
      ClusterCatalog.olm.operatorframework.io vendor:
        status: {conditions: [{type: Progressing, status: "True", reason: Retrying, message: "source catalog content: error creating image source"}]}
  fires:
    - name: the image cannot be pulled
      says: [does not serve, error creating image source]
    - name: its first pull
      objects:
        ClusterCatalog.olm.operatorframework.io vendor: {metadata: {creationTimestamp: now-2m}}
      severity: info
    - name: it serves what it pulled before
      objects:
        ClusterCatalog.olm.operatorframework.io vendor:
          status: {conditions: [{type: Serving, status: "True"}, {type: Progressing, status: "True", reason: Retrying}]}
      severity: warning
  silent:
    - name: turned off on purpose
      objects:
        ClusterCatalog.olm.operatorframework.io vendor: {spec: {availabilityMode: Unavailable}}
