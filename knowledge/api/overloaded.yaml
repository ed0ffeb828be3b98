id: api.overloaded
title: The API server is slow or turns requests away
severity: warning
confidence: possible
is: api

for: cluster
logs:
  lease: {pattern: 'leader ?election lost', namespace: 'openshift-*'}
  timeout: {pattern: 'imeout or abort while handling', namespace: openshift-kube-apiserver}
let:
  burning: ifCollected(alerts(['KubeAPIErrorBudgetBurn', 'KubeAPITerminatedRequests']))
  # A slow burn goes on firing for days after the trouble has ended.
  acute: burning.filter(a, a.labels.severity == 'critical' || name(a) == 'KubeAPITerminatedRequests')
  rollouts: "['kube-apiserver', 'etcd'].map(n, condition(ref('ClusterOperator', n), 'Progressing'))"
  # The control plane's sidecars give up their leases whenever a new revision replaces their pod.
  lost: >-
    ifCollected(hits(lease)).filter(l, within(l, '30m') && time(l) > installedAt()
    && !l.container.contains(['recovery-controller', 'cert-regeneration', 'cert-syncer'])
    && !rollouts.exists(c, age(l) >= age(c) && age(l) - age(c) < 900))
  timeouts: ifCollected(hits(timeout)).filter(l, within(l, '30m'))
  losers: distinct(lost.map(l, workload(l.writer)))
  isRollingOut: installing() || updating() || isTrue(ref('ClusterOperator', 'kube-apiserver'), 'Progressing') || isTrue(ref('ClusterOperator', 'etcd'), 'Progressing')
  busiest: ifCollected(list('APIRequestCount.apiserver.openshift.io')).sortBy(r, first(r.status.currentHour.requestCount, 0))[-1]
  caller: busiest.status.currentHour.byNode.flatMap(n, n.byUser).sortBy(u, u.requestCount)[-1]
when:
  - size(acute) > 0 || size(losers) >= 3 && !isRollingOut
unless:
  # A server that is down burns the budget too, and is then the better lead.
  - list('Pod', 'openshift-kube-apiserver').exists(p, containers(p).exists(c, c.name == 'kube-apiserver' && c.state.waiting != null))
adjust:
  - {when: "acute.exists(a, a.labels.severity == 'critical')", severity: error}
subjects: ["ref('ClusterOperator', 'kube-apiserver')", "ref('KubeAPIServer.operator.openshift.io', 'cluster')"]
echoes: ['leader ?election lost', 'Too many requests, please try again later', 'http: Handler timeout']
cite: [acute.take(2), timeouts.take(1), lost.take(2), caller.username]

summary: >-
  {{ size(acute + timeouts) > 0 ? 'The API server answers slowly or not at all.' : '' }}
  {{ size(losers) > 0 ? plural(losers, 'controller') + ' lost a lease in the last 30 minutes, which happens when the API server does not answer in time.' : '' }}
  {{ caller == null ? '' : 'The resource most asked for this hour is ' + name(busiest) + ', above all by ' + caller.username + '.' }}
explanation: >-
  The API server is slow when etcd is, when the control-plane nodes lack CPU or memory, when a webhook takes long, or when
  a client lists large collections in a loop. Controllers that cannot renew their lease in time exit, so unrelated pods
  restart together.
remedy: Rule out etcd and the control-plane nodes first. Then find the heaviest caller in the audit logs, and stop or limit it.
commands:
  - run: oc adm top nodes -l node-role.kubernetes.io/master
    note: See how busy the control-plane nodes are
  - run: oc get --raw /debug/api_priority_and_fairness/dump_priority_levels
    note: See which priority levels queue or reject requests
verify:
  expect: The alerts KubeAPIErrorBudgetBurn and KubeAPITerminatedRequests stop, and controllers no longer restart.
  within: 1h
collect:
  - run: oc adm must-gather -- /usr/bin/gather_audit_logs
    note: The audit logs show which client makes the most requests
references:
  - {title: Restarting kubelets when the error budget burns after an update, url: "https://access.redhat.com/solutions/5420801"}
  - {title: The API server's error budget, url: "https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-apiserver-operator/KubeAPIErrorBudgetBurn.md"}
  - {title: API priority and fairness, url: "https://kubernetes.io/docs/concepts/cluster-administration/flow-control/"}

tests:
  base:
    objects:
      ClusterVersion version: {status: {history: [{state: Completed, version: 4.16.1, startedTime: now-9d, completionTime: now-9d}]}}
      APIRequestCount.apiserver.openshift.io secrets.v1:
        status: {currentHour: {requestCount: 90000, byNode: [{byUser: [{username: scanner, requestCount: 80000}]}]}}
  fires:
    - name: a fast burn
      alerts: [{alertname: KubeAPIErrorBudgetBurn, severity: critical}]
      says: ["secrets.v1, above all by scanner"]
      severity: error
    - name: unrelated controllers lose their leases
      logs: {openshift-a/a/c: leader election lost, openshift-b/b/c: leaderelection lost, openshift-c/c/c: leader election lost}
      objects: {Pod openshift-a/a: {}, Pod openshift-b/b: {}, Pod openshift-c/c: {}}
      says: [3 controllers]
    - name: the API server's own timeouts are quoted
      alerts: [{alertname: KubeAPIErrorBudgetBurn, severity: critical}]
      logs:
        openshift-kube-apiserver/kube-apiserver-a/kube-apiserver: Timeout or abort while handling GET /api/v1/secrets
      says: [abort while handling]
  silent:
    - name: a slow burn, and one lost lease
      alerts: [{alertname: KubeAPIErrorBudgetBurn, severity: warning}]
      logs: {openshift-a/a/c: leader election lost}
    - name: sidecars that a new revision stopped
      logs: {openshift-a/a/a-recovery-controller: leader election lost, openshift-b/b/b-cert-syncer: leader election lost, openshift-c/c/c: leader election lost}
      objects: {Pod openshift-a/a: {}, Pod openshift-b/b: {}, Pod openshift-c/c: {}}
    - name: lost during a rollout that has just ended
      logs: {openshift-a/a/c: now-9m leader election lost, openshift-b/b/c: now-9m leader election lost, openshift-c/c/c: now-9m leader election lost}
      objects:
        Pod openshift-a/a: {}
        Pod openshift-b/b: {}
        Pod openshift-c/c: {}
        ClusterOperator kube-apiserver: {status: {conditions: [{type: Progressing, status: "False", lastTransitionTime: now-5m}]}}
    - name: an API server is crashing, which explains the errors
      objects:
        Pod openshift-kube-apiserver/kube-apiserver-a:
          status: {containerStatuses: [{name: kube-apiserver, state: {waiting: {reason: CrashLoopBackOff}}}]}
      alerts: [{alertname: KubeAPIErrorBudgetBurn, severity: critical}]
