id: generic.operator-degraded
title: A cluster operator is degraded or unavailable
severity: error
confidence: possible
is: operator-degraded

for: ClusterOperator
let:
  isDown: isFalse(object, 'Available')
  isDegraded: isTrue(object, 'Degraded')
  bad: "(isDegraded ? [condition(object, 'Degraded')] : []) + (isDown ? [condition(object, 'Available')] : [])"
  oldest: bad.sortBy(c, time(c))[0]
  isInstalling: installing() && within(list('ClusterVersion')[0].status.history[0].startedTime, '45m')
  invalid: >-
    capture(bad, r'(?<kind>[A-Z]\w+)(?:\.[a-z][\w.-]+)? "(?<name>[^"]+)" is invalid: \[?(?<field>[\w.\[\]]+):')
when:
  - isDown || isDegraded
adjust:
  - {when: "(updating() && within(oldest, '10m')) || (isTrue(object, 'Progressing') && within(oldest, '3m'))", severity: info}
  - {when: isInstalling && !isDegraded, severity: info}
  - {when: invalid != null, confidence: likely}
cite:
  - bad
  - errors(namespacesOf(object).map(n, ref('Namespace', n)), '15m').filter(line, count(line, '15m') >= 5).take(2)
since: oldest

summary: >-
  Cluster operator {{ name(object) }} has been {{ isDown ? (isDegraded ? 'unavailable and degraded' : 'unavailable') : 'degraded'
  }}{{ age(oldest) > 0 ? ' for ' + ago(oldest) : '' }}.
  {{ invalid == null ? '' : 'The API server rejects its change to ' + invalid.kind + ' ' + invalid.name + ', because ' + invalid.field + ' is invalid.' }}
explanation: >-
  An operator sums up its parts in these two conditions, and either stops a cluster update. It often passes on a fault
  from elsewhere, so it stands as a cause only when nothing upstream was found. Its message is then the best lead.
remedy: >-
  {{ bad.matches(r': .*: |(?i)error|invalid|denied|refused|forbidden|unauthorized|not found|expired') ? 'Correct the fault that the quoted message names. Its most specific part usually comes last.'
  : 'Check the pods, nodes or resources that the message names, and read the log of the operator.' }}
commands:
  - run: oc describe {{ cli(object) }}
    note: Read the operator's conditions
  - run: oc get pods -o wide -n {{ namespacesOf(object)[0] }}
    note: List its pods
verify:
  run: oc get clusteroperator {{ name(object) }}
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
collect:
  - run: oc adm inspect clusteroperator/{{ name(object) }}
    when: "!namespacesOf(object).exists(n, collected('Pod', n))"
    note: Its pods and logs were not gathered, and they may show the cause
references:
  - title: Runbook for ClusterOperatorDegraded
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterOperatorDegraded.md
    when: isDegraded
  - title: Runbook for ClusterOperatorDown
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/ClusterOperatorDown.md
    when: isDown

tests:
  base:
    objects:
      ClusterOperator insights:
        status: {conditions: [{type: Degraded, status: "True", message: the upload was refused, lastTransitionTime: now-2h}]}
  fires:
    - {name: degraded, says: [the upload was refused, ClusterOperatorDegraded.md], severity: error}
    - name: a message with neither a cause nor a time
      objects:
        ClusterOperator insights: {status: {conditions: [{type: Degraded, status: "True", message: not ready}]}}
      says: [has been degraded., resources that the message names]
    - name: its write fails validation
      objects:
        ClusterOperator insights:
          status: {conditions: [{type: Degraded, status: "True", message: 'Deployment.apps "gatherer" is invalid: spec.selector: Invalid value: field is immutable'}]}
      says: ["change to Deployment gatherer, because spec.selector is invalid"]
      confidence: likely
    - name: a few minutes into an update
      objects:
        ClusterOperator insights:
          status: {conditions: [{type: Degraded, status: "True", message: the upload was refused, lastTransitionTime: now-5m}]}
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: only progressing
      objects:
        ClusterOperator insights:
          status: {conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True"}]}
