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
