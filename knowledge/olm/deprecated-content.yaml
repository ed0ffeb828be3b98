id: olm.deprecated-content
title: An installed operator, its channel or its version is deprecated
severity: info
confidence: proven
is: advice

for: [Subscription, ClusterExtension.olm.operatorframework.io]
let:
  notices: object.status.conditions.filter(c, c.status == 'True' && c.type.endsWith('Deprecated'))
  notice: first(notices.find(c, c.type != 'Deprecated'), notices[0])
when:
  - notice != null
cite: [notice]

summary: "{{ object }} reports {{ notice.type }}: {{ first(notice.message, 'the catalog gives no reason.') }}"
explanation: The catalog's author has marked it. It keeps working, but gets no fixes, and may be gone from a later catalog.
remedy: Move to the successor that the message names before the next cluster update.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: No condition about deprecation is True.
  within: 10m
references:
  - title: File-based catalogs, in the OLM documentation
    url: https://olm.operatorframework.io/docs/reference/file-based-catalogs/

tests:
  base:
    objects:
      Subscription kv/kv: {status: {conditions: [{type: ChannelDeprecated, status: "True", message: Use stable.}]}}
  fires:
    - name: a deprecated channel
      says: ["ChannelDeprecated: Use stable."]
  silent:
    - name: the condition is there, and false
      objects:
        Subscription kv/kv: {status: {conditions: [{type: ChannelDeprecated, status: "False"}]}}
