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
  - oc get secrets,configmaps -n {{ 'openshift-' + name(object) }}
  - >-
    oc patch {{ replace(name(object), '-', '') }} cluster --type json -p
    "[{\"op\":\"add\",\"path\":\"/spec/forceRedeploymentReason\",\"value\":\"retry-$(date +%s)\"}]" # only if all that is missing has a
    revision number
warning: A new revision restarts that component on each control-plane node in turn.
references:
  - {title: Debugging the kube-apiserver operator, url: "https://github.com/openshift/cluster-kube-apiserver-operator#debugging"}

tests:
  fires:
    - name: copies were deleted
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "True", message: "InstallerControllerDegraded: missing required resources: secrets: etcd-client-7"}]}
      says: [etcd-client-7]
  silent:
    - name: it has recovered, and the message lingers
      objects:
        ClusterOperator kube-apiserver:
          status: {conditions: [{type: Degraded, status: "False", message: "InstallerControllerDegraded: missing required resources: secrets: etcd-client-7"}]}
