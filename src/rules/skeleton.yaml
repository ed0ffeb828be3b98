# yaml-language-server: $schema=rule.schema.json
format: 1
id: site.example
title: A Deployment was left paused with a change waiting
severity: warning     # critical, error, warning or info
confidence: proven    # proven, likely or possible
is: configuration     # the class of fault, which places it among causes and effects

for: Deployment
let:
  progress: condition(object, 'Progressing')
when:
  - object.spec.paused
  - progress.reason == 'DeploymentPaused'
  - olderThan(progress, '1h')
cite: [progress, object.spec.paused]
since: progress

summary: Deployment {{ name(object) }} has been paused for {{ ago(progress) }}, so no change to it rolls out.
explanation: >-
  Say what happens and why, for someone who has not met this fault.
remedy: Resume the rollout.
commands:
  - run: oc rollout resume {{ cli(object) }}
    note: Resume the rollout
verify:
  run: oc rollout status {{ cli(object) }}
  expect: The Deployment has rolled out.
  within: 5m
references: []        # each with a title and a url

tests:
  base:
    objects:
      Deployment shop/web:
        spec: {paused: true}
        status:
          conditions:
            - {type: Progressing, status: Unknown, reason: DeploymentPaused, lastTransitionTime: now-3h}
  fires:
    - name: paused for hours
      says: [oc rollout resume deployment/web -n shop]
  silent:
    - name: resumed
      objects:
        Deployment shop/web:
          spec: {paused: false}
    - name: the controller has not yet seen the pause
      objects:
        Deployment shop/web:
          status:
            conditions:
              - {type: Progressing, status: "True", reason: NewReplicaSetAvailable, lastTransitionTime: now-3h}
    - name: paused a moment ago
      objects:
        Deployment shop/web:
          status:
            conditions:
              - {type: Progressing, status: Unknown, reason: DeploymentPaused, lastTransitionTime: now-5m}
