id: olm1.extension-failing
title: A ClusterExtension is not installed or upgraded
severity: error
confidence: possible
tags: [generic]
is: install-failing
supersedes: [generic.failing-condition]

for: ClusterExtension.olm.operatorframework.io
let:
  # Progressing=True with the reason Succeeded is the healthy state.
  failure: object.status.conditions.find(c, c.reason in ['Retrying', 'Blocked', 'InvalidConfiguration', 'ProgressDeadlineExceeded', 'Failed'])
  retry: first(object.status.conditions.find(c, c.type == 'Progressing' && c.reason in ['Retrying', 'Blocked']), failure)
when:
  - failure != null
adjust:
  - {when: "within(object, '5m')", severity: info}
cite: [retry]

summary: >-
  {{ object }} {{ isTrue(object, 'Installed') ? 'keeps its installed version, but cannot be upgraded or reconciled' : 'is not installed' }} ({{ retry.reason }}).
explanation: >-
  OLM v1 reports each fault in the Progressing condition. With the reason Retrying it keeps trying; with any other it waits for the
  ClusterExtension to change. Installed stays True beside a failed upgrade.
remedy: Correct what the message names. OLM tries again by itself.
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the whole message
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions}'
  expect: Installed is True, and Progressing has the reason Succeeded. OLM waits longer after each failed attempt.
  within: 20m
references:
  - {title: Installing an extension with OLM v1, url: "https://github.com/operator-framework/operator-controller/blob/main/docs/tutorials/install-extension.md"}

tests:
  base:
    objects:
      ClusterExtension.olm.operatorframework.io kv:
        status: {conditions: [{type: Installed, status: "True"}, {type: Progressing, status: "True", reason: Retrying, message: timed out}]}
  fires:
    - name: a failed upgrade beside Installed
      says: [keeps its installed version, timed out]
    - name: its first attempts
      objects:
        ClusterExtension.olm.operatorframework.io kv: {metadata: {creationTimestamp: now-2m}}
      severity: info
  silent:
    - name: the steady state
      objects:
        ClusterExtension.olm.operatorframework.io kv: {status: {conditions: [{type: Progressing, status: "True", reason: Succeeded}]}}
