id: update.not-collected
title: The bundle lacks some of what an update is judged by
severity: warning
confidence: proven
is: advice
verdict: wait

for: cluster
let:
  isHosted: ref('Infrastructure', 'cluster').status.controlPlaneTopology == 'External'
  vital: >-
    (isHosted ? ['ClusterVersion', 'ClusterOperator', 'Node'] : ['ClusterVersion', 'ClusterOperator', 'Node', 'MachineConfigPool'])
    .filter(kind, size(first(list(kind), [])) == 0)
  isMinor: semver(target).stream != first(semver(version()).stream, '')
  losesApis: isMinor && table('removed-apis').exists(r, r.removed_in == semver(target).stream)
  # A budget of an application shows that they were added from all namespaces.
  hasBudgets: collected('PodDisruptionBudget') || first(list('PodDisruptionBudget'), []).exists(b, !isManaged(b))
  further: >-
    (hasBudgets ? [] : ['disruption budgets in namespaces that were not collected'])
    + (isMinor && size(first(list('ClusterServiceVersion'), [])) == 0 && !collected('ClusterServiceVersion') ? ['the limits of installed operators'] : [])
    + (losesApis && size(first(list('APIRequestCount.apiserver.openshift.io'), [])) == 0 ? ['calls to removed APIs'] : [])
when:
  - size(vital) + size(further) > 0
adjust:
  - {when: size(vital) == 0, verdict: go, severity: info}
cite:
  - >-
    first(list('ClusterVersion'), list('ClusterOperator'), list('Node'), list('MachineConfigPool'), list('Namespace'), list('Pod'),
    list('Deployment'), list('ClusterServiceVersion'))[0]

summary: >-
  {{ size(vital) > 0 ? 'The bundle holds no ' + replace(brief(vital), ' and ', ' or ') + ' objects, so it cannot show that the update is safe.' : '' }}
  {{ size(further) > 0 ? 'Not checked: ' + join(further, '; ') + '.' : '' }}
explanation: >-
  What was not collected cannot speak against an update, and is no sign that all is well. A must-gather holds the platform's namespaces
  only, while the budget that blocks a drain is often an application's.
remedy: Collect what is missing, and name it on the command line after the bundle.
commands:
  - "oc adm must-gather {{ size(vital) > 0 ? '--dest-dir=must-gather' : null }}"
  - "oc get {{ hasBudgets ? null : 'poddisruptionbudgets' }} -A -o yaml > budgets.yaml"
  - "oc get {{ 'the limits of installed operators' in further ? 'clusterserviceversions' : null }} -A -o yaml > operators.yaml"
  - "oc get {{ 'calls to removed APIs' in further ? 'apirequestcounts' : null }} -o yaml > requests.yaml"
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    update_to: 4.14.25
    objects:
      ClusterVersion version: {status: {desired: {version: 4.14.20}, history: [{state: Completed, version: 4.14.20}]}}
      ClusterOperator dns: {}
      Node master-0: {}
      MachineConfigPool master: {}
  fires:
    - name: no pools or nodes
      partial: true
      objects: {Node master-0: null, MachineConfigPool master: null}
      verdict: wait
      says: [no Node or MachineConfigPool objects]
    - {name: only budgets are missing, partial: true, verdict: go, says: [disruption budgets]}
  silent:
    - name: all is there
    - {name: the budgets were added, partial: true, objects: {PodDisruptionBudget shop/db: {}}}
