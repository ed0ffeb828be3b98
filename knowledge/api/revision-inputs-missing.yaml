id: api.revision-inputs-missing
title: A control-plane revision lacks a Secret or ConfigMap that it needs
severity: error
confidence: likely
is: static-pod

for: ClusterOperator
let:
  failure: >-
    failing(object).find(c, c.matches(r'missing required resources|RevisionControllerDegraded: (secrets?|configmaps?) "[\w.-]+" not found'))
when:
  - name(object) in ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler']
  - failure != null
adjust:
  - {when: "within(failure, '20m') && (installing() || updating())", severity: info}
cite: [failure, "errors(list('Pod', 'openshift-' + name(object) + '-operator'), '15m').take(1)"]
since: failure

summary: The {{ name(object) }} operator cannot roll out a revision, because Secrets or ConfigMaps that belong in it are missing.
explanation: >-
  Each revision is a numbered copy of the component's configuration and certificates, and is installed only when complete.
  The originals come from other controllers, such as the service CA, or are copied from openshift-config. One of those is
  not working, or a clean-up job has deleted the objects.
remedy: >-
  If the missing name has no revision number, repair what provides it. If only numbered copies are missing, force a new revision.
commands:
  - run: oc get secrets,configmaps -n {{ 'openshift-' + name(object) }}
    note: List the Secrets and ConfigMaps that exist
  - run: >-
      oc patch {{ replace(name(object), '-', '') }} cluster --type json -p
      "[{\"op\":\"add\",\"path\":\"/spec/forceRedeploymentReason\",\"value\":\"retry-$(date +%s)\"}]"
    note: Force a new revision, only if every missing name ends in a revision number
warning: A new revision restarts that component on each control-plane node in turn.
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True, and PROGRESSING and DEGRADED are False.
  within: 30m
references:
  - {title: Debugging the kube-apiserver operator, url: "https://github.com/openshift/cluster-kube-apiserver-operator#debugging"}

tests:
  fires:
    - name: copies were deleted
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "True", message: "InstallerControllerDegraded: missing required resources: secrets: etcd-client-7"}]}
      says: [etcd-client-7]
    - name: a few minutes into an update
      objects:
        ClusterOperator kube-apiserver:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "InstallerControllerDegraded: missing required resources: secrets: etcd-client-7"
                lastTransitionTime: now-5m
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: it has recovered, and the message lingers
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "False", message: "InstallerControllerDegraded: missing required resources: secrets: etcd-client-7"}]}
    - name: an operator without static pods
      objects:
        ClusterOperator openshift-apiserver:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: "InstallerControllerDegraded: missing required resources: secrets: etcd-client-7"
