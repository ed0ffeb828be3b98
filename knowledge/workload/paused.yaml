id: workload.paused
title: Something is paused while what it looks after is failing
severity: warning
confidence: likely
tags: [generic]
is: workload-short

for: [Deployment, custom]
let:
  note: object.metadata.annotations.find(key, key.matches(r'/(paused?|pause-reconcil\w+)$') && annotation(object, key) in ['true', 'True', ''])
  switch: "object.spec.paused == true ? object.spec.paused : note == null ? null : annotation(object, note)"
  parts: "object.kind == 'Deployment' ? [] : owned(object).filter(part, status(part).state == 'failing')"
  # A paused Deployment still replaces lost pods. It only holds back a new template.
  isHeld: object.kind == 'Deployment' && status(object).state == 'failing' && !(object.status.updatedReplicas >= object.spec.replicas)
when:
  - switch != null && object.kind != 'MachineConfigPool'
  - isHeld || size(parts) > 0
affects: [parts]
cite: [switch, "status(first(parts[0], object)).field"]

summary: >-
  {{ object }} is paused, so {{ isHeld ? 'its new template does not replace the pods that fail' : 'nothing repairs ' + brief(parts) }}.
explanation: A controller leaves a paused resource alone. A fix that was made to it since has no effect until the pause is lifted.
remedy: Lift the pause, unless it was set for a reason that still holds.
commands:
  - {run: "oc rollout resume {{ cli(object) }}", when: isHeld, note: Resume the rollout}
  - run: >-
      oc patch {{ cli(object) }} --type merge -p '{"spec":{"paused":false}}'
    when: "!isHeld && object.spec.paused == true"
    note: Resume it
  - run: oc annotate {{ cli(object) }} {{ note }}-
    note: Remove the annotation that pauses it
verify:
  run: oc get {{ cli(object) }}
  expect: Its status follows its spec again.
  within: 10m
references:
  - {title: Deployments, url: "https://kubernetes.io/docs/concepts/workloads/controllers/deployment/"}

tests:
  base:
    objects:
      Database.example.com shop/db: {metadata: {annotations: {example.com/pause-reconciliation: "true"}}}
      StatefulSet shop/db:
        metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: Database, name: db}]}
        status: {replicas: 0}
  fires:
    - name: an operator's resource
      says: [nothing repairs db]
    - name: a Deployment that holds its fix back
      objects:
        StatefulSet shop/db: null
        Deployment shop/web: {spec: {paused: true, replicas: 1}, status: {replicas: 1}}
      says: [oc rollout resume]
  silent:
    - name: paused, and all is well
      objects:
        StatefulSet shop/db: {status: {readyReplicas: 1}}
    - name: not paused
      objects:
        Database.example.com shop/db: {metadata: {annotations: {example.com/pause-reconciliation: "false"}}}
