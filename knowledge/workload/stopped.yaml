id: workload.stopped
title: A workload that something depends on is scaled to zero
severity: error
confidence: likely
tags: [generic]
is: configuration

for: [Deployment, StatefulSet]
let:
  csv: csvOf(object)
  owner: owners(object).find(o, o != csv)
  budgets: >-
    ifCollected(list('PodDisruptionBudget', ns(object))).filter(b, b.status.disruptionsAllowed == 0 && b.status.expectedPods > 0
    && needs(b).exists(edge, edge.to == object))
  # What an operator should act on, and has not.
  neglected: >-
    csv.spec.customresourcedefinitions.owned.flatMap(d, ifCollected(instances(ref('CustomResourceDefinition', d.name))))
    .filter(r, status(r).state == 'failing' || r.status.observedGeneration < r.metadata.generation)
  isOwnerFailing: status(owner).state == 'failing'
  edit: lastEdit(object)
  isSingledOut: size(budgets) > 0 || status(owner).field.contains(name(object)) || 'spec.replicas' in edit.fields
when:
  - object.spec.replicas == 0
  # An operator keeps some parts at zero on purpose, so its complaint alone does not point here.
  - isOwnerFailing && isSingledOut || owner != null && size(budgets) > 0 || size(neglected) > 0
unless:
  - annotation(object, 'idling.alpha.openshift.io/idled-at') != null
subjects: [object, owner]
affects: [owner, budgets, neglected]
cite: [object.spec.replicas, edit.manager, status(owner).field, "budgets[0].status.disruptionsAllowed", "status(neglected[0]).field"]

summary: >-
  {{ object }} is scaled to zero, {{ isOwnerFailing ? 'and ' + string(owner) + ', which it is part of, is failing'
  : size(budgets) > 0 ? 'so ' + string(budgets[0]) + ' lets none of the other pods go' : 'so nothing acts on ' + string(neglected[0]) }}.
  {{ edit == null ? '' : edit.manager + ' edited it last, ' + ago(edit.time) + ' ago.' }}
explanation: >-
  A workload at zero reports no fault, since it has all the pods that it wants. It is often left so after maintenance, and many
  operators do not scale their parts back up.
remedy: Scale it up again, unless it was stopped for a reason that still holds.
commands:
  - run: oc scale {{ cli(object) }} --replicas=1
    note: Start it again, if it was not stopped on purpose
verify:
  run: oc get {{ cli(object) }}
  expect: Its pod is ready.
  within: 5m
references:
  - {title: Deployments, url: "https://kubernetes.io/docs/concepts/workloads/controllers/deployment/"}

tests:
  base:
    objects:
      Database.example.com shop/db: {status: {conditions: [{type: Ready, status: "False", message: member db-b does not answer}]}}
      Deployment shop/db-b:
        metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: Database, name: db}]}
        spec: {replicas: 0, template: {metadata: {labels: {app: db}}}}
  fires:
    - name: its owner misses it
      says: ["Database shop/db, which it is part of, is failing"]
    - name: a budget counts on it
      objects:
        Database.example.com shop/db: {status: null}
        PodDisruptionBudget shop/db: {spec: {selector: {matchLabels: {app: db}}}, status: {disruptionsAllowed: 0, expectedPods: 2}}
      says: [lets none of the other pods go]
  silent:
    - name: it was idled
      objects:
        Deployment shop/db-b: {metadata: {annotations: {idling.alpha.openshift.io/idled-at: now-1h}}}
    - name: its owner fails for another reason
      objects:
        Database.example.com shop/db: {status: {conditions: [{type: Ready, status: "False", message: the backup bucket is gone}]}}
    - name: it runs
      objects:
        Deployment shop/db-b: {spec: {replicas: 1}}
