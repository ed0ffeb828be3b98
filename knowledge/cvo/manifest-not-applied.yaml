id: cvo.manifest-not-applied
title: A manifest of the release cannot be applied
severity: error
confidence: likely
is: update-stalled

for: ClusterVersion
logs:
  applying: {pattern: 'error running apply for \w+ \\?"(?<item>[^"\\]+)', namespace: openshift-cluster-version}
let:
  failure: condition(object, 'Failing')
  items: captureAll(failure, r'Could not update (?<kind>\w+) "(?<name>[^"]+)"')
  lines: ifCollected(hits(applying).filter(l, items.exists(i, i.name == l.item)))
  kinds: >-
    ['Deployment', 'DaemonSet', 'ConfigMap', 'Service', 'ServiceAccount', 'Namespace', 'CustomResourceDefinition',
    'ClusterRole.rbac.authorization.k8s.io', 'ClusterRoleBinding.rbac.authorization.k8s.io', 'PrometheusRule.monitoring.coreos.com',
    'ServiceMonitor.monitoring.coreos.com', 'SecurityContextConstraints.security.openshift.io']
  path: split(items[0].name, '/')
  kind: kinds.find(k, lower(split(k, '.')[0]) == items[0].kind)
  refused: "kind == null ? null : size(path) == 2 ? ref(kind, path[0], path[1]) : ref(kind, path[0])"
  dropped: >-
    capture(lines, r'status\.storedVersions\[\d+\]: Invalid value: \W+(\w+)')
when:
  - failure.status == 'True' && size(items) > 0
adjust:
  # API servers restart several times in an install or update.
  - {when: "within(failure, installing() ? '45m' : '10m')", severity: info}
subjects: [object, refused]
cite: [lines.take(2), failure]
since: failure

summary: >-
  The API server does not accept the release's {{ brief(items.map(i, i.kind + ' ' + i.name)) }}, so
  {{ updating() ? 'the update stops there' : 'the manifests after it are not applied' }}.
  {{ dropped == null ? '' : 'The release drops version ' + dropped + ', which the CRD still lists as stored.' }}
explanation: >-
  The cluster version operator applies the release's manifests in order, and stops at one that is refused. Its condition gives only the
  class of error, and its log the API server's own words. The usual causes are a third party's webhook, an aggregated API that is down,
  and an object that was edited so that the release's version no longer merges into it.
remedy: >-
  {{ dropped == null ? 'Remove the obstacle that the log names.'
  : 'Rewrite every object of that kind, so that it is stored in the current version, and then remove ' + dropped + " from the CRD's status.storedVersions." }}
  The manifest is retried every few minutes.
warning: "{{ dropped == null ? '' : 'An object that is still stored in the dropped version can no longer be read.' }}"
verify:
  run: oc adm upgrade
  expect: Failing=True is gone, and any update goes on.
  within: 15m
commands:
  - run: oc logs -n openshift-cluster-version deployment/cluster-version-operator | grep 'error running apply for' | tail
    note: Read why the API server refuses it
references:
  - {title: An update stops at a CRD's stored version, url: "https://github.com/okd-project/okd/issues/2195", when: dropped != null}
  - {title: How the manifests of a release are applied, url: "https://github.com/openshift/enhancements/blob/master/dev-guide/cluster-version-operator/user/reconciliation.md"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          conditions:
            - {type: Failing, status: "True", message: 'Could not update deployment "openshift-dns-operator/dns-operator" (610 of 800): the object is invalid'}
    logs:
      openshift-cluster-version/cluster-version-operator-x/cluster-version-operator: >-
        error running apply for deployment "openshift-dns-operator/dns-operator" (610 of 800): spec.selector: field is immutable
  fires:
    - {name: an edited object, says: [field is immutable, deployment openshift-dns-operator/dns-operator]}
    - name: a stored version is dropped
      objects:
        ClusterVersion version:
          status: {conditions: [{type: Failing, status: "True", message: 'Could not update customresourcedefinition "plugins.example.com" (5 of 800)'}]}
      logs:
        openshift-cluster-version/cluster-version-operator-x/cluster-version-operator: >-
          error running apply for customresourcedefinition "plugins.example.com": status.storedVersions[0]: Invalid value: "v1alpha1": must appear in spec.versions
      says: [drops version v1alpha1]
    - name: an API server is restarting
      objects:
        ClusterVersion version:
          status:
            conditions:
              - type: Failing
                status: "True"
                lastTransitionTime: now-2m
                message: Could not update role "openshift-dns/dns" (610 of 800)
      severity: info
  silent:
    - name: a passing error in the log
      objects:
        ClusterVersion version: {status: {conditions: [{type: Failing, status: "False"}]}}
