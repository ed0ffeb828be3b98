id: olm.plan-drops-stored-version
title: A waiting InstallPlan will fail, because it drops a stored CRD version
severity: warning
confidence: proven
is: install-failing

for: InstallPlan
each: >-
  object.status.phase in ['RequiresApproval', 'Installing']
  ? object.status.plan.filter(s, s.resource.kind == 'CustomResourceDefinition' && s.status in ['Unknown', 'NotPresent']) : []
let:
  subscriptions: subscriptionsOf(object)
  crd: get('CustomResourceDefinition', item.resource.name)
  manifest: parse(item.resource.manifest)
  # For an image bundle, the manifest only points at the ConfigMap into which it was unpacked.
  bundle: get('ConfigMap', manifest.namespace, manifest.name)
  incoming: >-
    manifest.kind != 'ConfigMap' ? manifest
    : (values(bundle.data) + values(bundle.binaryData).map(v, decode(decode(v)))).filter(text, text.contains(item.resource.name))
    .map(text, parse(text)).find(m, m.kind == 'CustomResourceDefinition' && m.metadata.name == item.resource.name)
  offered: distinct(incoming.spec.versions.map(v, v.name) + [incoming.spec.version])
  dropped: crd.status.storedVersions.filter(v, !(v in offered))
  keep: crd.spec.versions.find(v, v.storage && v.name in offered).name
when:
  - crd != null && size(subscriptions) > 0
  - size(offered) > 0 && size(dropped) > 0
subjects: [crd, object]
affects: [subscriptions]
cite: [crd.status.storedVersions, item.resource.manifest, object.status.phase]

summary: >-
  {{ object }} will fail when it runs: its version of CRD {{ name(crd) }} drops {{ brief(dropped) }}, which the cluster still lists
  in status.storedVersions.
explanation: >-
  A CRD may not lose a version in which objects might still be stored. The plan creates the new CSV before it comes to the CRD,
  and a failed plan is never retried, so it is much easier to migrate before approving it.
remedy: >-
  Before approving the plan, back up the resources, rewrite them all, and take {{ brief(dropped) }} off the list.
  {{ keep == null ? 'The plan also drops the current storage version, so a release of the operator in between is needed first.' : '' }}
  The patch of the CRD's status needs `oc` 4.11 or later, whatever the cluster's version.
commands:
  - {use: "migrateStoredVersions(name(crd), keep)"}
warning: Trimming the list before every object is rewritten can make objects unreadable. Never delete the CRD, which deletes all its objects.
verify:
  run: oc get {{ cli(crd) }} -o jsonpath='{.status.storedVersions}'
  expect: The old version is no longer listed.
  within: 1m
references:
  - title: The 4.2 erratum, for the first report of this fault
    url: https://access.redhat.com/errata/RHBA-2019:2922
  - title: Versions in CustomResourceDefinitions
    url: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/

tests:
  base:
    objects:
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}}}
      CustomResourceDefinition stores.example.com:
        spec: {versions: [{name: v1alpha1, served: false}, {name: v1, storage: true}]}
        status: {storedVersions: [v1alpha1, v1]}
      ConfigMap openshift-marketplace/0a1b:
        data:
          stores.yaml: '{"kind": "CustomResourceDefinition", "metadata": {"name": "stores.example.com"}, "spec": {"versions": [{"name": "v1"}]}}'
      InstallPlan kv/install-2:
        status:
          phase: RequiresApproval
          plan:
            - status: Unknown
              resource:
                kind: CustomResourceDefinition
                name: stores.example.com
                manifest: '{"kind":"ConfigMap","name":"0a1b","namespace":"openshift-marketplace"}'
  fires:
    - name: the incoming CRD is in the unpacked bundle
      says: [drops v1alpha1, '"storedVersions":["v1"]']
    - name: the incoming CRD is in the plan
      objects:
        InstallPlan kv/install-2:
          status:
            plan:
              - status: Unknown
                resource: {kind: CustomResourceDefinition, name: stores.example.com, manifest: '{"spec":{"version":"v2"}}'}
      says: [drops v1alpha1 and v1, in between is needed]
  silent:
    - name: the version was migrated
      objects:
        CustomResourceDefinition stores.example.com: {status: {storedVersions: [v1]}}
    - name: the unpacked bundle is gone
      objects: {ConfigMap openshift-marketplace/0a1b: null}
    - name: a later plan has taken over
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
