id: ingress.load-balancer-missing
title: The load balancer of an ingress controller was not provisioned
severity: error
confidence: likely
is: ingress

for: IngressController
let:
  state: condition(object, 'LoadBalancerReady')
  service: ref('Service', 'openshift-ingress', 'router-' + name(object))
  refusals: ifCollected(warnings(service, '1h'))
when:
  - isFalse(object, 'LoadBalancerReady') && !isFalse(object, 'LoadBalancerManaged')
adjust:
  - {when: "state.reason == 'LoadBalancerPending' && size(refusals) == 0 && within(state, '15m')", severity: info}
subjects: [object, service, "ingressOperatorFor(object)"]
echoes: ['lookup [\w-]+\.{{ object.status.domain }}']
cite: [refusals.take(1), state]
since: state

summary: "{{ object }} has no load balancer, so its routes cannot be reached and their DNS record cannot be published."
explanation: >-
  The operator asks for a Service of type LoadBalancer, which the cloud's controller fulfils. That fails for lack of quota,
  permissions or suitably tagged subnets. On a platform with no cloud provider it stays pending until something such as
  MetalLB assigns an address.
remedy: Correct what the provider's error names; the controller retries by itself. With no provider, choose another endpoint publishing strategy.
commands:
  - run: oc describe {{ cli(service) }}
    note: Read the provider's errors in the Service's events
verify:
  run: oc get {{ cli(service) }}
  expect: EXTERNAL-IP shows an address or a host name.
  within: 10m
references:
  - title: Ingress is degraded because the subnets lack their tags
    url: https://access.redhat.com/solutions/7059601
    when: platform() == 'AWS'
  - {title: The ingress operator, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/networking_operators/index#configuring-ingress"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default:
        status:
          conditions:
            - type: LoadBalancerReady
              status: "False"
              reason: SyncLoadBalancerFailed
              message: could not find any suitable subnets
  fires:
    - name: the cloud refuses
      says: [suitable subnets]
    - name: the provider is still making it
      objects:
        IngressController openshift-ingress-operator/default:
          status:
            conditions:
              - type: LoadBalancerReady
                status: "False"
                reason: LoadBalancerPending
                message: The LoadBalancer service is pending
                lastTransitionTime: now-5m
      severity: info
    - name: the operator's degraded state is its effect
      objects:
        ClusterOperator ingress:
          status: {conditions: [{type: Degraded, status: "True", message: The default ingress controller is degraded}]}
      explains: [ClusterOperator ingress]
  silent:
    - name: not managed
      objects:
        IngressController openshift-ingress-operator/default:
          status: {conditions: [{type: LoadBalancerManaged, status: "False"}, {type: LoadBalancerReady, status: "False"}]}
