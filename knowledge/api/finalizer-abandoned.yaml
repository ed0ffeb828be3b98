id: api.finalizer-abandoned
title: A custom resource's finalizer is never removed, and holds its namespace
severity: warning
confidence: likely
is: deletion-stuck
supersedes: [api.namespace-held-by-finalizers, generic.deletion-stuck]

for: custom
let:
  home: get('Namespace', ns(object))
  held: condition(home, 'NamespaceFinalizersRemaining')
when:
  - olderThan(object.metadata.deletionTimestamp, '15m') && ns(object) != null
  - held.status == 'True' && object.metadata.finalizers.exists(f, held.contains(f))
  - "!isTrue(home, 'NamespaceDeletionContentFailure')"
adjust:
  # With an operator behind it, or events about it, the clean-up may only be slow.
  - {when: "csvOf(object) == null && size(events(object, '1h')) == 0", confidence: proven}
group: home
subjects: [object, home]
echoes: ['namespace {{ ns(object) }} because it is being terminated']
cite: [held, "condition(home, 'NamespaceContentRemaining')", object.metadata.finalizers, "warnings(object, '1h').take(1)"]
since: object.metadata.deletionTimestamp

summary: >-
  {{ object }} has waited {{ ago(object.metadata.deletionTimestamp) }} for its finalizer {{ brief(object.metadata.finalizers) }},
  and keeps its namespace from being deleted.
explanation: >-
  Only the resource's operator removes its finalizer, after cleaning up what it made. If the operator was uninstalled first,
  ran in the same namespace, or fails at the clean-up, the resource and its namespace stay for ever.
remedy: Bring the operator back long enough to finish. Failing that, clean up by hand and remove the finalizer.
commands:
  - run: oc get {{ cli(object) }} -o yaml > resource.yaml
    note: Save the resource, which names what must be cleaned up
  - run: oc patch {{ cli(object) }} --type json -p '[{"op":"remove","path":"/metadata/finalizers"}]'
    note: Remove its finalizers, only if the operator cannot be brought back and after cleaning up by hand
warning: Removing a finalizer skips the clean-up, which can leak volumes and cloud resources.
verify:
  run: oc get namespace {{ ns(object) }} --ignore-not-found
  expect: Nothing is listed.
  within: 5m
references:
  - {title: A project that cannot be deleted, url: "https://access.redhat.com/solutions/4165791"}

tests:
  base:
    objects:
      Widget.example.com shop/a: {metadata: {deletionTimestamp: now-2h, finalizers: [example.com/cleanup]}}
      Namespace shop:
        metadata: {deletionTimestamp: now-2h}
        status:
          conditions:
            - {type: NamespaceFinalizersRemaining, status: "True",
               message: "Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances"}
  fires:
    - {name: its operator is gone, subject: Widget shop/a, confidence: proven}
    - name: something still works on it
      objects:
        Event shop/a.1: {involvedObject: {apiVersion: example.com/v1, kind: Widget, namespace: shop, name: a}, type: Normal, reason: Emptying, lastTimestamp: now-2m}
      confidence: likely
  silent:
    - name: the namespace is not being deleted
      objects:
        Namespace shop: {metadata: {deletionTimestamp: null}, status: null}
    - name: deleted two minutes ago
      objects:
        Widget.example.com shop/a: {metadata: {deletionTimestamp: now-2m}}
        Namespace shop: {metadata: {deletionTimestamp: now-2m}}
    - name: the deletion of the content itself fails
      objects:
        Namespace shop:
          status:
            conditions:
              - {type: NamespaceDeletionContentFailure, status: "True"}
              - type: NamespaceFinalizersRemaining
                status: "True"
                message: "Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances"
