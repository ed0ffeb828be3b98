id: lab.binder
title: The volume that a claim gets
severity: info
confidence: proven
is: advice
for: PersistentVolumeClaim
when: ["true"]
group: object
subjects: [object]
cite: [object.metadata.name]
summary: >-
  {{ name(object) }}: {{ first(name(volumesFitting(object)[0]), 'none') }}
explanation: The lab holds this answer against that of the real control plane.
remedy: None.
