id: lab.endpoints
title: The endpoints of a Service
severity: info
confidence: proven
is: advice
for: Service
when: ["true"]
group: object
subjects: [object]
cite: [object.metadata.name]
summary: >-
  {{ name(object) }}: {{ join(endpointsOf(object).map(e, name(e.pod) + (ready(e.pod) ? ' ready' : ' unready') + ' on ports ' + join(e.ports.sortBy(p, p), ' ')), '; ') }}
explanation: The lab holds this answer against that of the real control plane.
remedy: None.
