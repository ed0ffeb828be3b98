id: lab.roles
title: Whether the roles allow the request that a ConfigMap's message names
severity: info
confidence: proven
is: advice
for: ConfigMap
when: ["true"]
group: object
subjects: [object]
cite: [object.metadata.name]
summary: >-
  {{ name(object) }}: {{ grantOf(object.data.message) == null ? 'no' : 'yes' }}
explanation: The lab holds this answer against that of the real control plane.
remedy: None.
