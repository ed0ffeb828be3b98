id: virt.not-deployed
title: OpenShift Virtualization is installed, but has no HyperConverged resource
severity: warning
confidence: proven
is: configuration

for: Alert
when:
  - object.state == 'firing'
  - object.labels.alertname in ['HCOInstallationIncomplete', 'KubevirtHyperconvergedClusterOperatorInstallationNotCompletedAlert']
subjects: ["ref('HyperConverged.hco.kubevirt.io', first(object.labels['namespace'], 'openshift-cnv'), 'kubevirt-hyperconverged')"]
echoes: ['(?i)no (running|ready) virt-(api|controller)|virt-(api|controller) (servers )?(are|is) down']
cite: [object]

summary: The virtualization operator runs, but deploys nothing until its HyperConverged resource is created.
explanation: >-
  Subscribing installs only the operators. The API, controllers and node agents come with the HyperConverged resource,
  which must be called kubevirt-hyperconverged and lie in the operator's namespace.
remedy: Create the resource with an empty spec, or uninstall the operator if it is not wanted.
verify:
  run: oc get hyperconverged -n openshift-cnv
  expect: The resource is listed, and the alert stops.
  within: 15m
references:
  - title: Runbook for HCOInstallationIncomplete
    url: https://github.com/openshift/runbooks/blob/master/alerts/openshift-virtualization-operator/HCOInstallationIncomplete.md

tests:
  fires:
    - name: never created
      alerts: [{alertname: HCOInstallationIncomplete, severity: info}]
      subject: HyperConverged openshift-cnv/kubevirt-hyperconverged
  silent:
    - name: the install is under way
      alerts: [{alertname: HCOInstallationIncomplete, severity: info, state: pending}]
    - name: an alert about something else
      alerts: [{alertname: KubeVirtCRModified, severity: info}]
