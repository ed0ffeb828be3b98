id: lab.scheduler
title: How many nodes take a pod, and how many turn it down for each reason
severity: info
confidence: proven
is: advice
for: Pod
when: ["object.spec.nodeName == null"]
group: object
subjects: [object]
cite: [object.metadata.name]
summary: >-
  {{ name(object) }}: {{ join(schedulerCounts(object).map(reason, string(schedulerCounts(object)[reason]) + ' ' + reason), '; ') }};
  {{ size(nodeFits(object).filter(n, size(n.reasons) == 0)) }} fits
explanation: The lab holds this answer against that of the real control plane.
remedy: None.

tests:
  base:
    objects:
      Node small: {status: {allocatable: {cpu: "1", pods: "10"}}}
      Node large: {status: {allocatable: {cpu: "4", pods: "10"}}}
      Pod shop/web: {spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}}
  fires:
    - {name: one node is too small, says: ["web: 1 Insufficient cpu; 1 fits"]}
  silent:
    - {name: it has a node, objects: {Pod shop/web: {spec: {nodeName: large}}}}
