id: olm.operator-cannot-decode
title: An operator cannot decode its resources
severity: error
confidence: likely
is: configuration
supersedes: [olm.resource-version-lags]

for: cluster
logs:
  undecodable:
    pattern: 'ailed to list \*?v\w+\.(?<kind>\w+).*(?:cannot unmarshal |error found in #|expect t or f|quantities must match|time: invalid duration|time: unknown unit)'
each: hits(undecodable)
let:
  crd: ifCollected(list('CustomResourceDefinition')).find(d, d.spec.names.kind == item.kind)
  resources: ifCollected(instances(crd))
  complaint: capture(item, r'cannot unmarshal (?<found>\w+)[^:]*? into Go struct field \S*?(?<field>\w+) of type')
  holders: >-
    resources.filter(r, ([r.spec] + values(r.spec) + values(r.spec).flatMap(v, type(v) == 'list' ? v : values(v)))
    .exists(m, m[complaint.field] != null && (type(m[complaint.field]) == 'string') == (complaint.found == 'string')))
  suspects: first(holders, resources).take(6)
when:
  - "within(item, '15m') && (item.previous ? ready(item.writer) == false : item.count >= 2)"
group: item.kind
subjects: [suspects, workload(item.writer), item.writer, crd]
affects: [resources, csvOf(item.writer)]
cite: [item]
since: item.first

summary: >-
  {{ first(workload(item.writer), 'An operator') }} cannot decode the list of {{ item.kind }} resources, so it reconciles none of them.
  At least one holds a value that does not fit the field named in the error.
explanation: >-
  A controller lists all resources of a kind in one call and decodes them into typed fields. One value of the wrong type, or an
  unreadable quantity or duration, fails the whole list. The controller retries for ever while its pod may stay ready. Such a value
  gets in when the CRD's schema is loose, or when an upgrade changed the field's type.
remedy: Find the {{ item.kind }} that holds the value, in any namespace, and correct it.
commands:
  - run: oc get {{ first(name(crd), lower(item.kind)) }} -A -o yaml
    note: Show the resources, to find the value
verify:
  run: oc logs {{ cli(item.writer) }} -c {{ item.container }} --since=2m
  expect: The error is no longer logged.
  within: 5m
collect:
  - run: oc adm inspect {{ first(name(crd), lower(item.kind)) }} -A
    when: size(resources) == 0 && item.kind != 'Secret'
    note: Collect the resources, which show the one that holds the value
references:
  - title: Versions in CustomResourceDefinitions
    url: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definition-versioning/

tests:
  base:
    objects:
      Pod shop/operator: {status: {conditions: [{type: Ready, status: "True"}]}}
    logs:
      shop/operator/manager: "9x W0601 reflector.go:539] failed to list *v1.Queue: json: cannot unmarshal string into Go struct field QueueSpec.items.spec.depth of type int32"
  fires:
    - name: the log alone
      says: [cannot unmarshal string, oc adm inspect queue]
      subject: Pod shop/operator
    - name: the resource that holds the string is picked out
      objects:
        CustomResourceDefinition queues.example.com: {spec: {group: example.com, names: {kind: Queue}}}
        Queue.example.com shop/audit: {spec: {depth: 5}}
        Queue.example.com shop/orders: {spec: {depth: "25"}}
      subject: Queue shop/orders
  silent:
    - name: a list that fails for want of rights
      logs:
        shop/operator/manager: "9x failed to list *v1.Queue: queues.example.com is forbidden"
    - name: corrected an hour ago
      logs:
        shop/operator/manager: "now-1h 9x failed to list *v1.Queue: json: cannot unmarshal string into Go struct field QueueSpec.depth of type int32"
