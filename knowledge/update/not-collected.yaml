id: update.not-collected
title: The collected data lacks some of what an update is judged by
severity: warning
confidence: proven
is: advice
verdict: wait

for: cluster
let:
  isHosted: ref('Infrastructure', 'cluster').status.controlPlaneTopology == 'External'
  vital: >-
    (isHosted ? ['ClusterVersion', 'ClusterOperator', 'Node'] : ['ClusterVersion', 'ClusterOperator', 'Node', 'MachineConfigPool'])
    .filter(kind, size(ifCollected(list(kind))) == 0)
  isMinor: semver(target).stream != first(semver(version()).stream, '')
  losesApis: isMinor && table('removed-apis').exists(r, r.removed_in == semver(target).stream)
  # A budget of an application shows that they were added from all namespaces.
  hasBudgets: collected('PodDisruptionBudget') || ifCollected(list('PodDisruptionBudget')).exists(b, !isManaged(b))
  further: >-
    (hasBudgets ? [] : ['disruption budgets in namespaces that were not collected'])
    + (isMinor && size(ifCollected(list('ClusterServiceVersion'))) == 0 && !collected('ClusterServiceVersion') ? ['the limits of installed operators'] : [])
    + (losesApis && size(ifCollected(list('APIRequestCount.apiserver.openshift.io'))) == 0 ? ['calls to removed APIs'] : [])
when:
  - size(vital) + size(further) > 0
adjust:
  - {when: size(vital) == 0, verdict: go, severity: info}
cite:
  - >-
    first(list('ClusterVersion')[0].status.desired.version, first(list('ClusterOperator'), list('Node'), list('MachineConfigPool'),
    list('Namespace'), list('Pod'), list('Deployment'), list('ClusterServiceVersion'))[0])

summary: >-
  {{ size(vital) > 0 ? 'The collected data holds no ' + replace(brief(vital), ' and ', ' or ') + ' objects, so it cannot show that the update is safe.' : '' }}
  {{ size(further) > 0 ? 'Not checked: ' + join(further, '; ') + '.' : '' }}
explanation: >-
  What was not collected cannot speak against an update, and is no sign that all is well. A must-gather holds the platform's namespaces
  only, while the budget that blocks a drain is often an application's.
remedy: Collect what is missing, and send it too.
commands:
  - run: oc adm must-gather --dest-dir=must-gather
    when: size(vital) > 0
    note: Take a must-gather, which shows the state of the platform
  - run: oc get poddisruptionbudgets -A -o yaml > budgets.yaml
    when: "!hasBudgets"
    note: Save the disruption budgets, any of which can stop a drain
  - run: oc get clusterserviceversions -A -l '!olm.copiedFrom' -o yaml > operators.yaml
    when: "'the limits of installed operators' in further"
    note: Save the operators, which can each limit the version
  - run: oc get apirequestcounts -o yaml > requests.yaml
    when: "'calls to removed APIs' in further"
    note: Save the counts of API calls, which show who uses a removed API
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
    - {name: only budgets are missing, partial: true, verdict: go, says: [disruption budgets], severity: info}
  silent:
    - name: all is there
    - {name: the budgets were added, partial: true, objects: {PodDisruptionBudget shop/db: {}}}
