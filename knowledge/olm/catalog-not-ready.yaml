id: olm.catalog-not-ready
title: An operator catalog does not serve
severity: error
confidence: possible
tags: [generic]
is: catalog-down

for: CatalogSource
let:
  state: object.status.connectionState.lastObservedState
  own: ifCollected(pods(object))
  serving: own.filter(p, label(p, 'olm.catalogSource') == name(object))
  refused: object.status.reason == 'RegistryServerError'
  stalled: ifCollected(list('Subscription')).filter(s, condition(s, 'ResolutionFailed').contains(name(object)))
  # With an address and no image, OLM runs no pod of its own.
  isRemote: object.spec.address != null && object.spec.image == null
  service: capture(object.spec.address, r'^(?<name>[\w-]+)\.(?<home>[\w-]+)\.svc')
when:
  - "!ready(object) && object.metadata.deletionTimestamp == null"
  - refused || state == 'TRANSIENT_FAILURE' || state == 'CONNECTING' && size(serving) > 0 && !serving.exists(p, ready(p))
adjust:
  - {when: "within(object, '5m')", severity: info}
  # Its pod has just moved or been updated, and has met no trouble yet.
  - when: >-
      !refused && size(serving) > 0 && serving.all(p, within(p, '10m')
      && containers(p).all(c, c.restartCount < 2 && !c.state.waiting.reason.contains('Image')))
    severity: info
  - {when: refused && object.status.message != null, confidence: likely}
  - {when: "size(own) == 0 && size(stalled) == 0", severity: warning}
affects: [stalled]
echoes: ['{{ name(object) }}/{{ ns(object) }}|{{ ns(object) }}/{{ name(object) }}\b|catalog {{ name(object) }} ']
cite: ["refused ? object.status.message : null", state, "first(object.spec.image, object.spec.address)"]

summary: "{{ object }} does not serve: {{ refused ? 'OLM cannot run its pod' : 'its connection is in state ' + state }}."
explanation: >-
  OLM runs a pod for each catalog and reads it over gRPC. While one does not answer, its packages are gone from OperatorHub and OLM
  resolves nothing in the namespaces that can see it. On a disconnected cluster the default catalogs can never be pulled.
remedy: >-
  {{ isRemote ? 'Start the registry server at ' + object.spec.address + ', open the way to it, or correct spec.address.' : 'Find out why
  its pod is not ready.' }} If nothing needs the catalog, delete it, or for a default one disable it in the OperatorHub resource.
commands:
  - run: oc describe pods -n {{ ns(object) }} -l olm.catalogSource={{ name(object) }}
    when: "!isRemote"
    note: See why the catalog's pod is not ready
  - run: oc get endpoints {{ service.name }} -n {{ service.home }}
    when: isRemote
    note: See whether anything serves that address
  - run: oc edit {{ cli(object) }}
    when: isRemote
    note: Correct spec.address, if it is wrong
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.connectionState.lastObservedState}'
  expect: It prints READY.
  within: 5m
collect:
  - run: oc adm inspect ns/{{ ns(object) }}
    when: "!isRemote && !collected('Pod', ns(object))"
    note: Collect the catalog's pod and its log, which show why it is not ready
references:
  - {title: Troubleshooting a CatalogSource, url: "https://github.com/operator-framework/olm-docs/blob/master/content/en/docs/Troubleshooting/catalogsource.md"}

tests:
  base:
    objects:
      CatalogSource openshift-marketplace/vendor: {status: {connectionState: {lastObservedState: TRANSIENT_FAILURE}}}
      Pod openshift-marketplace/vendor-x: {metadata: {labels: {olm.catalogSource: vendor}}}
  fires:
    - name: its pod has long been unready
      severity: error
    - name: its pod has just been replaced
      objects:
        Pod openshift-marketplace/vendor-x: {metadata: {creationTimestamp: now-1m}}
      severity: info
    - name: it has only just been created
      objects:
        CatalogSource openshift-marketplace/vendor: {metadata: {creationTimestamp: now-2m}}
      severity: info
    - name: its pod is refused
      objects:
        CatalogSource openshift-marketplace/vendor: {status: {reason: RegistryServerError, message: exceeded quota}}
      confidence: likely
    - name: a catalog at an address has no pod
      objects:
        CatalogSource openshift-marketplace/vendor: {spec: {address: "registry.tools.svc:50051"}}
        Pod openshift-marketplace/vendor-x: null
      severity: warning
      says: [correct spec.address, oc get endpoints registry -n tools]
    - name: a Subscription cannot be resolved without it
      objects:
        Subscription kv/kv:
          spec: {source: vendor, sourceNamespace: openshift-marketplace}
          status:
            conditions:
              - type: ResolutionFailed
                status: "True"
                message: "error using catalogsource openshift-marketplace/vendor: failed to list bundles"
      explains: [olm.catalog-error-blocks-resolution]
  silent:
    - name: an idle connection
      objects:
        CatalogSource openshift-marketplace/vendor: {status: {connectionState: {lastObservedState: IDLE}}}
    - name: it is being deleted
      objects:
        CatalogSource openshift-marketplace/vendor: {metadata: {deletionTimestamp: now-1m}}
