id: network.metallb-no-address
title: MetalLB has no address for a Service
severity: warning
confidence: proven
is: configuration
tags: [metallb]

for: Service
let:
  refusal: warnings(object).find(e, e.reason == 'AllocationFailed')
  pools: ifCollected(list('IPAddressPool.metallb.io'))
when:
  - object.spec.type == 'LoadBalancer' && size(first(object.status.loadBalancer.ingress, [])) == 0
  - refusal != null
adjust:
  - {when: isManaged(object), severity: error}
subjects: [object, pools.take(3)]
affects: ["ns(object) == 'openshift-ingress' ? ref('IngressController', 'openshift-ingress-operator', replace(name(object), 'router-', '')) : null"]
cite: [refusal, "alerts('MetalLBAddressPoolExhausted').take(1)"]

summary: >-
  {{ object }} gets no external address, because {{ refusal.contains('not allowed in config') ? 'the one that it asks for is in no pool'
  : refusal.contains(['sharing key', 'in use']) ? 'another Service holds the one that it asks for'
  : refusal.contains('unknown pool') ? 'the pool that it names does not exist' : 'no pool that it may use has one free' }}.
explanation: >-
  MetalLB gives each LoadBalancer Service an address from an IPAddressPool in its own namespace. A pool with autoAssign off
  serves only Services that name it, and serviceAllocation can narrow it further.
remedy: Add or widen a pool, or correct the address or pool that the Service asks for.
commands:
  - run: oc get ipaddresspools.metallb.io -A
    note: List the address pools
verify:
  run: oc get {{ cli(object) }}
  expect: EXTERNAL-IP shows an address.
  within: 1m
references:
  - {title: Troubleshooting MetalLB, url: "https://metallb.universe.tf/troubleshooting/"}

tests:
  base:
    objects:
      Service shop/api: {spec: {type: LoadBalancer}}
      Event shop/e:
        {type: Warning, reason: AllocationFailed, lastTimestamp: now-9m, involvedObject: {kind: Service, namespace: shop, name: api},
         message: 'Failed to allocate IP for "shop/api": no available IPs'}
  fires:
    - {name: the pool is full, says: [has one free]}
    - name: the Service is the routers'
      objects:
        Service shop/api: null
        Event shop/e: null
        Service openshift-ingress/api: {spec: {type: LoadBalancer}}
        Event openshift-ingress/e:
          type: Warning
          reason: AllocationFailed
          lastTimestamp: now-9m
          involvedObject: {kind: Service, namespace: openshift-ingress, name: api}
          message: 'Failed to allocate IP for "openshift-ingress/api": no available IPs'
      severity: error
  silent:
    - name: widened since
      objects:
        Service shop/api: {status: {loadBalancer: {ingress: [{ip: 192.0.2.9}]}}}
    - name: a cloud's controller fails, not MetalLB
      objects:
        Event shop/e: {reason: SyncLoadBalancerFailed}
