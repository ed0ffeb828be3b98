id: workload.quota-full
title: A resource quota keeps a Service, a claim or another object from being made
severity: error
confidence: likely
tags: [generic]
is: configuration

for: ResourceQuota
let:
  full: object.spec.hard.filter(r, quantity(object.status.used[r]) >= quantity(object.spec.hard[r]))
  # The refusals of workloads that were collected have a finding of their own.
  refusals: >-
    ifCollected(recentWarnings('45m')).filter(e, ns(e) == ns(object) && e.contains('exceeded quota: ' + name(object) + ',')
    && refusal(about(e)) == null && (about(e) != null ? status(about(e)).state != 'well' && replicas(about(e)) == null : e.involvedObject.kind != 'ReplicaSet'))
  noClaim: "full.exists(r, r.endsWith(['requests.storage', 'persistentvolumeclaims']) && !r.contains('ephemeral'))"
  waiting: ifCollected(list('Pod', ns(object))).filter(p, noClaim && whyNotPlaced(p).kind == 'claim-missing')
  # Whoever creates a Service is told of the refusal, and the cluster keeps no trace of it but the callers' settings.
  settings: >-
    full.exists(r, r in ['services', 'count/services']) ? list('Deployment', ns(object)).flatMap(d, d.spec.template.spec.containers)
    .flatMap(c, c.env).filter(v, v.value.matches(r'^(\w+://)?[a-z][\w-]*:\d+') && get('Deployment', ns(object), capture(v.value, r'([\w-]+):\d')) != null
    && get('Service', ns(object), capture(v.value, r'([\w-]+):\d')) == null) : []
  services: settings.map(v, ref('Service', ns(object), capture(v.value, r'([\w-]+):\d')))
  lacking: services + waiting.map(p, whyNotPlaced(p).others[0])
when:
  - size(refusals) > 0 || size(full) > 0 && size(lacking) > 0
adjust:
  - {when: inGrace(object), severity: info}
subjects: [object, lacking.take(3), "services.take(3).map(s, ref('Deployment', ns(object), name(s)))", "waiting.take(1).map(p, workload(p))"]
affects: [lacking, waiting]
cite: [refusals.take(1), "full.map(r, object.spec.hard[r]).take(2)", "full.map(r, object.status.used[r]).take(2)", settings.take(1), "condition(waiting[0], 'PodScheduled')"]

summary: >-
  {{ object }} has no room{{ size(full) > 0 ? ' for more ' + brief(full) : '' }},
  {{ size(lacking) > 0 ? 'and ' + string(lacking[0]) + ', which is needed, does not exist'
  : 'and refuses what ' + refusals[0].involvedObject.kind + ' ' + refusals[0].involvedObject.name + ' creates' }}.
explanation: >-
  A quota can count any kind of object, and the storage that claims ask for. What would pass it is refused when it is created,
  so only the person or tool that applied it saw the error.
remedy: Raise the quota or free some of it, and then apply the missing object again.
commands:
  - run: oc describe {{ cli(object) }}
    note: See its settings and latest events
verify:
  run: oc describe {{ cli(object) }}
  expect: Each resource is used less than its limit.
  within: 1m
references:
  - {title: Resource quotas, url: "https://kubernetes.io/docs/concepts/policy/resource-quotas/"}

tests:
  base:
    objects:
      ResourceQuota shop/objects: {spec: {hard: {services: "1"}}, status: {used: {services: "1"}}}
      Deployment shop/cart: {}
      Deployment shop/web: {spec: {template: {spec: {containers: [{name: main, env: [{name: CART, value: "cart:7070"}]}]}}}}
  fires:
    - name: a Service that is called could not be made
      says: ["no room for more services, and Service shop/cart"]
    - name: it refuses the claims of a StatefulSet that was not collected
      objects:
        Service shop/cart: {}
        Event shop/e:
          involvedObject: {kind: StatefulSet, namespace: shop, name: db}
          type: Warning
          lastTimestamp: now-1m
          message: 'persistentvolumeclaims "data-db-0" is forbidden: exceeded quota: objects, requested: requests.storage=5Gi'
      says: [refuses what StatefulSet db creates]
    - name: the quota is not a minute old
      objects:
        ResourceQuota shop/objects: {metadata: {creationTimestamp: now-20s}}
      severity: info
  silent:
    - name: it is full, and nothing is missing
      objects:
        Service shop/cart: {}
    - name: it has room
      objects:
        ResourceQuota shop/objects: {spec: {hard: {services: "5"}}}
