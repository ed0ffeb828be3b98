id: update.removed-api-in-use
title: An API that this version removes is still called
severity: warning
confidence: proven
is: update-blocked
verdict: wait

for: APIRequestCount.apiserver.openshift.io
let:
  current: completedVersion()
  known: table('removed-apis').find(r, r.api == name(object))
  removedIn: first(known.removed_in, table('releases').find(r, r.kubernetes == object.status.removedInRelease).stream)
  calls: (object.status.last24h + [object.status.currentHour]).flatMap(hour, hour.byNode).flatMap(node, node.byUser).filter(u, u.requestCount > 0)
  # These watch every API that is served, or are updated with the cluster.
  foreign: >-
    calls.filter(u, !matches(u.username, r'^system:(kube-controller-manager|kube-scheduler|apiserver|serviceaccount:kube-system:(generic-garbage-collector|namespace-controller|resourcequota-controller))$')
    && !(startsWith(u.username, 'system:serviceaccount:') && operatorOf(ref('Namespace', split(u.username, ':')[2])) != null)
    && !matches(u.username, r'^system:serviceaccount:openshift-(cluster-version|infra):')
    && !startsWith(u.userAgent, ['kube-controller-manager/', 'cluster-policy-controller/'])).sortBy(u, -u.requestCount)
  callers: >-
    distinct(foreign.map(u, u.username + (size(u.userAgent) > 0 ? ' (' + split(u.userAgent, '/')[0] + ')' : '')))
when:
  - object.status.requestCount > 0
  - compareVersions(semver(current).stream, removedIn) < 0 && compareVersions(removedIn, semver(target).stream) <= 0
  - size(foreign) > 0 || size(calls) == 0
cite: ["foreign.map(u, u.username)", object.status.requestCount]

summary: >-
  {{ name(object) }} is removed in {{ removedIn }}, and was called in the last day
  {{ size(callers) > 0 ? 'by ' + brief(callers) : 'by clients that were not recorded' }}.
explanation: >-
  The API server counts the requests to each API for a day, with the busiest callers. After the update those requests fail. The
  platform's own controllers are left out, since they watch whatever is served. A client that runs less often than daily may not show.
remedy: >-
  {{ size(known.replacement) > 0 ? 'Move each caller to ' + known.replacement : 'Stop each caller from using it' }}. One that only lists
  every API that it discovers, such as a backup or GitOps tool, needs no change.
commands:
  - run: oc get apirequestcount {{ name(object) }} -o yaml
    note: See who calls it
verify:
  run: oc get apirequestcount {{ name(object) }}
  expect: The count of the current hour stays at 0. That of the last 24 hours falls over a day.
  within: 1h
references:
  - {title: Preparing for this removal, url: "{{ first(known.url, null) }}"}
  - {title: Navigating Kubernetes API deprecations and removals, url: "https://access.redhat.com/articles/6955985"}
  - {title: Kubernetes' deprecation guide, url: "https://kubernetes.io/docs/reference/using-api/deprecation-guide/"}

tests:
  base:
    update_to: 4.12.10
    objects:
      ClusterOperator monitoring: {}
      ClusterVersion version: {status: {desired: {version: 4.11.40}, history: [{state: Completed, version: 4.11.40}]}}
      APIRequestCount.apiserver.openshift.io cronjobs.v1beta1.batch:
        status:
          requestCount: 12
          last24h: [{byNode: [{byUser: [{username: "system:serviceaccount:shop:deployer", userAgent: helm/3.2, requestCount: 12}]}]}]
  fires:
    - {name: an application's deployer, verdict: wait, says: ["shop:deployer (helm)", batch/v1, articles/6955381]}
  silent:
    - {name: a patch update, update_to: 4.11.45}
    - name: only the platform calls it
      objects:
        APIRequestCount.apiserver.openshift.io cronjobs.v1beta1.batch:
          status:
            last24h:
              - byNode:
                  - byUser:
                      - {username: "system:kube-controller-manager", requestCount: 6}
                      - {username: "system:serviceaccount:openshift-monitoring:kube-state-metrics", requestCount: 6}
    - name: nothing has called it for a day
      objects:
        APIRequestCount.apiserver.openshift.io cronjobs.v1beta1.batch: {status: {requestCount: 0, last24h: []}}
