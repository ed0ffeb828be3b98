id: site.database-connections
title: An application cannot start because its database has no free connections
severity: warning
confidence: proven
is: pod-crashing

for: Pod
logs:
  refused: {pattern: 'FATAL: +remaining connection slots are reserved'}
let:
  lines: hits(refused, object)
when:
  - ready(object) == false
  - count(lines, '30m') > 0
subjects: [workload(object), object]
cite: [lines]

summary: "{{ workload(object) }} is refused by its database, which has no connection left."
explanation: >-
  PostgreSQL keeps its last connections for superusers. Once clients hold all the others, new ones are refused.
remedy: Raise max_connections or put a pooler in front, then restart the application.
commands:
  - oc rollout restart {{ cli(workload(object)) }}

tests:
  base:
    objects:
      Pod shop/api:
        status: {conditions: [{type: Ready, status: "False"}]}
    logs:
      shop/api/server: "FATAL:  remaining connection slots are reserved"
  fires:
    - name: refused now
      says: [remaining connection slots]
  silent:
    - name: refused yesterday
      logs:
        shop/api/server: "now-1d FATAL:  remaining connection slots are reserved"
