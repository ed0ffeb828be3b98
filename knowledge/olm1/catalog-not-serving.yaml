id: olm1.catalog-not-serving
title: A ClusterCatalog cannot be unpacked
severity: error
confidence: likely
is: catalog-down
supersedes: [generic.failing-condition]

for: ClusterCatalog.olm.operatorframework.io
let:
  failure: object.status.conditions.find(c, c.type == 'Progressing' && c.reason in ['Retrying', 'Blocked'])
  extensions: first(list('ClusterExtension.olm.operatorframework.io'), [])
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
  - >-
    oc patch {{ cli(object) }} --type merge -p '{"spec":{"availabilityMode":"Unavailable"}}' # only if the catalog cannot be made
    reachable
warning: The command turns the catalog off, so nothing is installed or upgraded from it.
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
  silent:
    - name: turned off on purpose
      objects:
        ClusterCatalog.olm.operatorframework.io vendor: {spec: {availabilityMode: Unavailable}}
