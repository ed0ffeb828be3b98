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
  - oc rollout resume {{ cli(object) }}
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
