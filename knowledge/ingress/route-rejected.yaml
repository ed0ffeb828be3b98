id: ingress.route-rejected
title: Every router rejects a route
severity: error
confidence: proven
is: configuration

for: Route
let:
  verdicts: object.status.ingress.flatMap(i, i.conditions).filter(c, c.type == 'Admitted')
  isClaimed: verdicts[0].reason == 'HostAlreadyClaimed'
when:
  - size(verdicts) > 0 && verdicts.all(c, c.status == 'False')
adjust:
  - {when: "!(ns(object) in ['openshift-authentication', 'openshift-console', 'openshift-ingress-canary'])", severity: warning}
echoes: ['{{ first(object.spec.host, null) }}', 'route {{ name(object) }} in namespace {{ ns(object) }}', '{{ name(object) }} route is not admitted']
cite: [verdicts, "verdicts[0].reason", object.spec.host]
since: verdicts[0]

summary: "{{ object }} is not served: {{ isClaimed ? 'an older route holds its host name' : 'the router rejects it as invalid or not allowed' }}."
explanation: >-
  A router admits a route only if its host and path are free, its certificate and key are valid, and the controller's
  policy allows it. By default the oldest route keeps a host name, and routes in other namespaces cannot share it.
  Requests for a rejected route get the router's 503 page or reach the older route.
remedy: "{{ isClaimed ? 'Give the route another host, or delete the older one.' : 'Correct the field that the message names.' }}"
commands:
  - run: oc get routes -A --field-selector {{ 'spec.host=' + object.spec.host }}
    note: List the routes that ask for this host
  - run: oc edit {{ cli(object) }}
    note: Correct the route
verify:
  run: oc get {{ cli(object) }}
  expect: HOST/PORT shows the host, and no reason for a refusal.
  within: 1m
references:
  - {title: The ingress operator and its route admission policy, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/networking_operators/index#configuring-ingress"}

tests:
  fires:
    - name: a duplicate host
      objects:
        Route shop/web: {spec: {host: shop.lab.test}, status: {ingress: [{conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}]}}
      says: [an older route]
      severity: warning
    - name: a platform route that logins do not need
      objects:
        Route openshift-monitoring/thanos-querier:
          spec: {host: shop.lab.test}
          status: {ingress: [{conditions: [{type: Admitted, status: "False", reason: HostAlreadyClaimed}]}]}
      severity: warning
  silent:
    - name: another shard admits it
      objects:
        Route shop/web: {status: {ingress: [{conditions: [{type: Admitted, status: "False"}]}, {conditions: [{type: Admitted, status: "True"}]}]}}
