id: olm.packageserver-unavailable
title: OLM's package server is unavailable
severity: error
confidence: possible
is: operator-not-running
causes: [deletion-stuck]

for: ClusterServiceVersion
let:
  service: ifCollected(get('APIService', 'v1.packages.operators.coreos.com'))
  operator: ifCollected(get('ClusterOperator', 'operator-lifecycle-manager-packageserver'))
  outage: "[service, operator].map(o, condition(o, 'Available')).filter(c, c.status == 'False')"
when:
  - name(object) == 'packageserver' && !ready(object)
  - outage.exists(c, !within(c, '10m')) && !installing()
subjects: [object, service, "ref('Deployment', ns(object), 'packageserver')"]
affects: [operator]
echoes: ['packages\.operators\.coreos\.com/v1']
cite: [outage, object.status.message, "errors(object, '30m').take(2)"]
since: outage[0]

summary: "The package server has been unavailable{{ age(outage[0]) > 0 ? ' for ' + ago(outage[0]) : '' }}, so OperatorHub is empty and namespaces cannot finish deleting."
explanation: >-
  The package server is an aggregated API that runs on the control plane's pod network. The API server must reach it on port 5443
  and trust its certificate, which OLM issues. While it cannot, API discovery is incomplete for every client.
remedy: >-
  Check its pods, and the pod network between control-plane nodes. If the error is about a certificate, delete the secret
  packageserver-service-cert and the pods, and OLM issues a new one.
commands:
  - run: oc get apiservice v1.packages.operators.coreos.com -o yaml
    note: Read why the API is not available
  - run: oc get pods -n {{ ns(object) }} -l app=packageserver -o wide
    note: Check the package server's pods
verify:
  run: oc get apiservice v1.packages.operators.coreos.com
  expect: The API is available.
  within: 5m
references:
  - title: The ClusterOperatorDown runbook
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterOperatorDown.md

tests:
  base:
    objects:
      ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver: {status: {phase: Installing, message: APIServices not installed}}
      APIService v1.packages.operators.coreos.com:
        status: {conditions: [{type: Available, status: "False", message: failing or missing response, lastTransitionTime: now-2h}]}
  fires:
    - name: discovery fails
      says: [failing or missing response]
  silent:
    - name: a control-plane node is rebooting
      objects:
        APIService v1.packages.operators.coreos.com: {status: {conditions: [{type: Available, status: "False", lastTransitionTime: now-2m}]}}
    - name: OLM finds nothing wrong with it
      objects:
        ClusterServiceVersion openshift-operator-lifecycle-manager/packageserver: {status: {phase: Succeeded}}
