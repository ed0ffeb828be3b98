id: mco.pull-secret-invalid
title: The cluster's pull secret cannot be read
severity: error
confidence: proven
is: configuration

for: [ClusterOperator, ControllerConfig.machineconfiguration.openshift.io]
let:
  failure: >-
    object.status.conditions.find(c, c.status == 'True' && c.type in ['Degraded', 'TemplateControllerFailing']
    && matches(c, r'failed to merge global pull secret|"pull-secret" not found|(?:expected secret type|couldn.t compact pullsecret)'))
when:
  - name(object) in ['machine-config', 'machine-config-controller']
  - failure != null
subjects: ["ref('Secret', 'openshift-config', 'pull-secret')"]
affects: [object, "ref('ClusterOperator', 'machine-config')"]
cite: [failure]
since: failure

summary: The Secret openshift-config/pull-secret is missing or malformed, so the machine config operator cannot hand it to the nodes.
explanation: >-
  The operator copies this Secret to every node. It must be of type kubernetes.io/dockerconfigjson and hold JSON with an `auths`
  map, each `auth` being base64 of `user:password`. While it does not, nodes keep their old credentials and no config is rendered.
remedy: Put a valid pull secret in its place.
commands:
  - run: (umask 077; oc get secret/pull-secret -n openshift-config -o yaml > old-pull-secret.yaml)
    note: Save the Secret if it exists, and keep the file private
  - run: >-
      oc create secret generic pull-secret -n openshift-config --type kubernetes.io/dockerconfigjson --from-file .dockerconfigjson=FILE
      --dry-run=client -o yaml | oc replace --force -f -
    note: Replace the Secret, or create it
    fill: {FILE: a valid pull secret with the credentials of every registry}
warning: This replaces the credentials for every registry, so the file must hold all of them.
verify:
  run: oc get clusteroperator machine-config
  expect: The operator is available and not degraded.
  within: 15m
references:
  - {title: Changing the global pull secret, url: "https://access.redhat.com/solutions/4902871"}
  - {title: A report after the pull secret was emptied, url: "https://github.com/crc-org/snc/issues/1253"}

tests:
  base:
    objects:
      ClusterOperator machine-config:
        status:
          conditions:
            - {type: Degraded, status: "True", message: "Failed to resync 4.20.20 because: failed to merge global pull secret: dockerconfig bytes contain JSON null"}
  fires:
    - name: emptied
      subject: Secret openshift-config/pull-secret
      says: [JSON null]
  silent:
    - name: degraded for another reason
      objects:
        ClusterOperator machine-config: {status: {conditions: [{type: Degraded, status: "True", message: pool worker is not ready}]}}
    - name: another operator passes the error on
      objects:
        ClusterOperator machine-config: null
        ClusterOperator insights: {status: {conditions: [{type: Degraded, status: "True", message: secrets "pull-secret" not found}]}}
