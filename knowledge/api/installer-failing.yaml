id: api.installer-failing
title: The installer of a control-plane revision fails on a node
severity: error
confidence: likely
is: static-pod

for: ClusterOperator
let:
  failure: >-
    failing(object).find(c, c.contains(['NodeInstallerDegraded: ', 'InstallerPodPendingDegraded: ', 'InstallerPodContainerWaitingDegraded: ', 'InstallerPodNetworkingDegraded: ']))
  home: "'openshift-' + name(object)"
  installers: ifCollected(list('Pod', home)).filter(p, name(p).startsWith('installer-')).sortBy(p, time(p))
  stuck: first(ref('Pod', home, capture(failure, r'Pod "(installer-[\w.-]+)"')), installers.filter(p, p.status.phase != 'Succeeded')[-1], null)
  nodeName: first(capture(failure, r'on node "([\w.-]+)"'), stuck.spec.nodeName, null)
when:
  - failure != null
adjust:
  - {when: "within(failure, '15m') && (installing() || updating())", severity: info}
subjects: [object, stuck]
cite: [failure, "warnings(stuck, '1h').take(1)", lastWords(stuck)]
since: failure

summary: >-
  The new revision of {{ name(object) }} is not installed{{ nodeName == null ? '' : ' on ' + nodeName }}, because its installer pod
  {{ failure.contains('NodeInstallerDegraded') ? 'fails' : 'does not start' }}. The other nodes wait for it.
explanation: >-
  An installer pod writes each revision's manifest and certificates to one node at a time. Unlike the static pod, it needs
  the pod network, an image pull and the API. The old revision keeps running meanwhile, but new settings and renewed
  certificates do not arrive.
remedy: Remove what stops the installer on that node. If the operator does not try again afterwards, force a new revision.
commands:
  - run: oc describe {{ cli(stuck) }}
    note: See why the installer pod does not finish
  - run: >-
      oc patch {{ replace(name(object), '-', '') }} cluster --type json -p
      "[{\"op\":\"add\",\"path\":\"/spec/forceRedeploymentReason\",\"value\":\"retry-$(date +%s)\"}]"
    note: Force a new revision, only if the cause is gone and the operator does not try again
warning: A new revision restarts that component on each control-plane node in turn.
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True, and PROGRESSING and DEGRADED are False.
  within: 30m
references:
  - {title: NodeInstallerDegraded, url: "https://access.redhat.com/solutions/4849711"}

tests:
  fires:
    - name: it gets no network
      objects:
        ClusterOperator kube-apiserver:
          status:
            conditions:
              - {type: Degraded, status: "True",
                 message: 'InstallerPodContainerWaitingDegraded: Pod "installer-9-master-1" on node "master-1" container "installer" is waiting since 10:00 because ContainerCreating'}
      says: [on master-1, does not start, oc patch kubeapiserver]
    - name: a few minutes into an update
      objects:
        ClusterOperator kube-apiserver:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: >-
                  InstallerPodContainerWaitingDegraded: Pod "installer-9-master-1" on node "master-1" container "installer" is
                  waiting since 10:00 because ContainerCreating
                lastTransitionTime: now-5m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: an old installer failed, and a later one worked
      objects:
        ClusterOperator kube-apiserver: {status: {conditions: [{type: Degraded, status: "False"}]}}
        Pod openshift-kube-apiserver/installer-3-master-1: {status: {phase: Failed}}
