id: cvo.risk-accepted
title: The last update was forced, or taken against a declared risk
severity: info
confidence: proven
is: advice

for: ClusterVersion
let:
  latest: object.status.history[0]
  isForced: contains(latest.acceptedRisks, ['Forced through blocking failures', 'the update was forced'])
when:
  - isForced || contains(latest.acceptedRisks, 'is not recommended')
cite: [latest.acceptedRisks]
since: latest.startedTime

summary: >-
  The update to {{ latest.version }} {{ isForced ? 'was forced past a failed check' : 'was taken although it was not recommended for this cluster' }}.
  Compare what was accepted with any fault that began then.
explanation: >-
  The cluster version operator records in its history each check that was overridden and each declared risk that applied. That shows
  exposure only, and not that the fault occurred.
remedy: Read what was accepted, and check for the fault that it describes.
commands:
  - run: oc get clusterversion version -o 'jsonpath={.status.history[0].acceptedRisks}'
    note: Read what was accepted
references:
  - {title: The risk that was accepted, url: "{{ capture(latest.acceptedRisks, r'https://[^\\s,]*[^\\s,.]') }}", when: "!isForced"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  fires:
    - name: forced
      objects:
        ClusterVersion version:
          status: {history: [{state: Completed, version: 4.12.3, acceptedRisks: "Forced through blocking failures: AdminAckRequired"}]}
      says: [was forced]
  silent:
    - name: an earlier update was
      objects:
        ClusterVersion version:
          status: {history: [{state: Completed, version: 4.12.9}, {state: Completed, version: 4.12.3, acceptedRisks: Forced through blocking failures}]}
