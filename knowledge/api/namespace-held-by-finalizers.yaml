id: api.namespace-held-by-finalizers
title: A namespace cannot finish deleting because its content has finalizers
severity: warning
confidence: likely
is: deletion-stuck

for: Namespace
let:
  held: condition(object, 'NamespaceFinalizersRemaining')
  content: condition(object, 'NamespaceContentRemaining')
  kinds: captureAll(content, r'([\w.-]+?)\.? has \d+ resource')
when:
  - olderThan(object.metadata.deletionTimestamp, '15m')
  - held.status == 'True' && !isTrue(object, 'NamespaceDeletionContentFailure')
echoes: ['namespace {{ name(object) }} because it is being terminated']
cite: [held, content, object.metadata.deletionTimestamp]
since: object.metadata.deletionTimestamp

summary: >-
  {{ object }} has been terminating for {{ ago(object.metadata.deletionTimestamp) }}, because nothing removes the finalizer
  {{ brief(captureAll(held, r'(\S+) in \d+ resource')) }} from its content.
explanation: >-
  A finalizer keeps an object until its controller has cleaned up. Deleting a namespace removes an operator together with
  its resources, so the controller is often gone before it has done that.
remedy: >-
  Look at what remains. Bring its operator back long enough to finish; failing that, clean up by hand and remove the
  finalizers from those objects, not from the namespace.
commands:
  - run: oc get {{ join(kinds, ',') }} -n {{ name(object) }}
    note: List what remains in the namespace
warning: Removing a finalizer skips the clean-up, which can leak volumes and cloud resources.
verify:
  run: oc get {{ cli(object) }}
  expect: The namespace is not found.
  within: 5m
collect:
  - run: oc get {{ join(kinds, ',') }} -n {{ name(object) }} -o yaml
    note: Their finalizers show which operator must remove them
references:
  - {title: A project that cannot be deleted, url: "https://access.redhat.com/solutions/4165791"}

tests:
  base:
    objects:
      Namespace shop:
        metadata: {deletionTimestamp: now-2h}
        status:
          conditions:
            - {type: NamespaceContentRemaining, status: "True", message: "Some resources are remaining: widgets.example.com has 1 resource instances"}
            - {type: NamespaceFinalizersRemaining, status: "True",
               message: "Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances"}
  fires:
    - {name: held, says: [finalizer example.com/cleanup, oc get widgets.example.com -n shop]}
  silent:
    - name: the clean-up has just begun
      objects:
        Namespace shop: {metadata: {deletionTimestamp: now-1m}}
    - name: no finalizer remains
      objects:
        Namespace shop:
          status:
            conditions:
              - type: NamespaceContentRemaining
                status: "True"
                message: "Some resources are remaining: widgets.example.com has 1 resource instances"
              - type: NamespaceFinalizersRemaining
                status: "False"
                message: "Some content in the namespace has finalizers remaining: example.com/cleanup in 1 resource instances"
