id: olm.stored-version-blocks-upgrade
title: An operator's upgrade drops a CRD version that is still listed as stored
severity: error
confidence: proven
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck, olm.plan-drops-stored-version]

for: InstallPlan
let:
  subscriptions: subscriptionsOf(object)
  csvs: csvsOf(object)
  error: installError(object)
  dropped: >-
    capture(error, r'new CRD removes version (\w+) that is listed as a stored|storedVersions\[\d+\]: Invalid value: \W+(\w+)|must contain existing (?:served )?versions? \(\W*(\w+)')
  crdName: capture(error, r'data loss updating \W*([\w.-]+)|New CRD \(([\w.-]+)|apiextensions\.k8s\.io \W+([\w.-]+)|updating CRD:? \W*([\w.-]+)')
  crd: ref('CustomResourceDefinition', crdName)
  storage: crd.spec.versions.find(v, v.storage).name
  keep: "storage == dropped ? null : storage"
  stalled: stalledSubscriptions(object)
when:
  - object.status.phase in ['Failed', 'Installing']
  - dropped != null
  - isCurrentPlan(object)
unless:
  - >-
    crd.status.storedVersions != null && !(dropped in crd.status.storedVersions)
    && !(error.contains('must contain existing') && crd.spec.versions.exists(v, v.name == dropped))
subjects: [crd, object]
affects: [subscriptions, csvs]
cite: [error, crd.status.storedVersions]
since: condition(object, 'Installed')

summary: >-
  {{ brief(object.spec.clusterServiceVersionNames) }} cannot be installed in {{ ns(object) }}: its CRD {{ crdName }} drops version
  {{ dropped }}, which the cluster still {{ error.contains('must contain existing') ? 'serves' : 'lists as stored' }}.
explanation: >-
  A CRD's status.storedVersions lists every version in which objects were ever written, and never shrinks by itself. Dropping one
  could leave objects unreadable, so OLM and the API server refuse the new CRD. The same happens when an operator is installed
  over CRDs left by an older release.
versions: Every release. OLM trimmed the list itself from 4.2 to 4.4, and has refused on purpose since 4.5.
remedy: >-
  {{ storage == dropped ? dropped + ' is still the storage version, so first install a release of the operator that has both versions
  and stores the new one. Then back' : 'Back' }} up the resources, rewrite them all so that they are stored in the current version, and
  take {{ dropped }} off the list. A failed plan is never retried, so then save the Subscription, delete it with its old and new CSVs
  and the plan, and create it again. The patch of the CRD's status needs `oc` 4.11 or later, whatever the cluster's version.
commands:
  - {use: "migrateStoredVersions(crdName, keep)"}
  - {use: "reinstallOperator(stalled, csvNames(stalled), object)", when: keep != null}
warning: >-
  Trimming the list before every object is rewritten can make objects unreadable. Never delete the CRD, which deletes all its objects.
  The operator is down until it is installed again, and may then jump to the head of its channel.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: The 4.2 erratum, for the first report of this fault
    url: https://access.redhat.com/errata/RHBA-2019:2922
  - title: Versions in CustomResourceDefinitions
    url: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/
  - title: The check that OLM has made since 4.5
    url: https://github.com/operator-framework/operator-lifecycle-manager/pull/1535

tests:
  base:
    objects:
      Subscription kv/kv: {status: {installPlanRef: {name: install-2}}}
      CustomResourceDefinition stores.example.com:
        spec: {versions: [{name: v1alpha1, storage: false}, {name: v1, storage: true}]}
        status: {storedVersions: [v1alpha1, v1]}
      InstallPlan kv/install-2:
        spec: {clusterServiceVersionNames: [kv.v2]}
        status:
          phase: Failed
          conditions:
            - type: Installed
              status: "False"
              message: 'risk of data loss updating "stores.example.com": new CRD removes version v1alpha1 that is listed as a stored version on the existing CRD'
  fires:
    - name: OLM refuses
      says: [drops version v1alpha1, '"storedVersions":["v1"]']
      subject: CustomResourceDefinition stores.example.com
    - name: the API server refuses, while the plan still retries
      objects:
        InstallPlan kv/install-2:
          status:
            phase: Installing
            conditions: null
            message: 'retrying execution due to error: CustomResourceDefinition.apiextensions.k8s.io "stores.example.com" is invalid: status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions'
      subject: CustomResourceDefinition stores.example.com
    - name: the dropped version is the only one in use
      objects:
        CustomResourceDefinition stores.example.com: {spec: {versions: [{name: v1alpha1, storage: true}]}}
      says: [is still the storage version]
  silent:
    - name: the version has since been cleared
      objects:
        CustomResourceDefinition stores.example.com: {status: {storedVersions: [v1]}}
    - name: an old plan that nothing refers to
      objects:
        Subscription kv/kv: {status: {installPlanRef: {name: install-3}}}
    - name: a retry went through
      objects:
        InstallPlan kv/install-2: {status: {phase: Complete}}
    - name: it failed for another reason
      objects:
        InstallPlan kv/install-2: {status: {conditions: null, message: "error creating role kv: Role is invalid"}}
      instead: [olm.installplan-step-failed]
