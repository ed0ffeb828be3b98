id: api.openapi-path-duplicated
title: A CRD duplicates an API that another server provides, so the cluster publishes no OpenAPI schema
severity: error
confidence: proven
is: aggregated-api

for: cluster
logs:
  unmerged:
    pattern: 'unable to merge: duplicated path /apis/(?<group>[\w.-]+)/(?<version>\w+)'
    container: kube-apiserver
each: hits(unmerged).filter(l, within(l, '15m'))
let:
  definitions: ifCollected(list('CustomResourceDefinition')).filter(d, d.spec.group == item.group)
  aggregated: ref('APIService', item.version + '.' + item.group)
when:
  - size(definitions) > 0 || !collected('CustomResourceDefinition')
adjust:
  - {when: size(definitions) == 0, confidence: likely}
group: item.group
subjects: [definitions.take(4), aggregated]
echoes: ['(?i)(open ?api)[^\n]*unable to handle the request']
cite: [item, "definitions.map(d, d.metadata.name)", aggregated.spec.service]
since: definitions[0].metadata.creationTimestamp

summary: >-
  The API server cannot build its OpenAPI schema, because {{ size(definitions) > 0 ? 'the CRD ' + brief(definitions) : 'a CRD' }} defines
  paths of {{ item.group }}/{{ item.version }} that an aggregated API server provides too.
explanation: >-
  The API server merges the schemas of its CRDs and its aggregated APIs into one document, and gives up if two define the same
  path. Requests for /openapi/v2 then fail, and so do the tools that read it first, such as Argo CD, Helm and oc apply. Charts
  and add-ons made for plain Kubernetes bring such CRDs for OpenShift's own kinds.
remedy: Stop whatever installs the CRD, or it will come back. Then delete the CRD.
commands:
  - run: oc get {{ cli(definitions[0]) }} -o yaml --show-managed-fields
    note: Keep a copy, and see who installed it
  - run: oc delete {{ cli(definitions[0]) }}
    note: Only after an etcd backup, and once its installer is stopped
warning: Deleting a CRD deletes the objects that were stored through it.
verify:
  run: oc get --raw /openapi/v2
  expect: It prints the schema.
  within: 5m

tests:
  base:
    objects:
      CustomResourceDefinition images.image.openshift.io: {spec: {group: image.openshift.io}}
    logs:
      openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: >-
        Error in OpenAPI handler: failed to build merge specs: unable to merge: duplicated path /apis/image.openshift.io/v1/images
  fires:
    - {name: the CRD is there, confidence: proven, says: [the CRD images.image.openshift.io]}
    - name: CRDs were not collected
      partial: true
      objects: {CustomResourceDefinition images.image.openshift.io: null}
      confidence: likely
  silent:
    - name: the CRD has been deleted
      objects: {CustomResourceDefinition images.image.openshift.io: null}
