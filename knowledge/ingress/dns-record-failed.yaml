id: ingress.dns-record-failed
title: The wildcard DNS record could not be published in the cloud's zone
severity: error
confidence: likely
is: ingress
tags: [dns]

for: IngressController
let:
  state: condition(object, 'DNSReady')
  record: ref('DNSRecord.ingress.operator.openshift.io', ns(object), name(object) + '-wildcard')
  refusals: >-
    record.status.zones.flatMap(z, z.conditions).filter(c, c.type == 'Failed' && c.status == 'True' || c.type == 'Published' && c.status == 'False')
when:
  - isFalse(object, 'DNSReady') && !isFalse(object, 'DNSManaged')
  - "!isFalse(object, 'LoadBalancerReady')"
adjust:
  - {when: "size(refusals) == 0 && within(state, '15m')", severity: info}
subjects: [object, record, "ref('DNS.config.openshift.io', 'cluster')", "ingressOperatorFor(object)"]
echoes: ['lookup [\w-]+\.{{ object.status.domain }}']
cite: [refusals, state]
since: state

summary: The ingress operator cannot publish the wildcard DNS record of {{ object }}, so its routes' names may not resolve.
explanation: >-
  In a cloud the operator writes the record into the zones named in dns.config/cluster, with the credentials in its
  cloud-credentials Secret. A deleted or mistyped zone, or a missing permission, makes that fail. The DNSRecord holds the
  provider's error for each zone.
remedy: Correct the zone or the permission that the error names. If the record is kept by hand, remove the zones from dns.config/cluster.
commands:
  - run: oc get dnsrecord -n {{ ns(object) }} {{ name(record) }} -o yaml
    note: Read the record's errors, zone by zone
  - run: oc get dns.config/cluster -o yaml
    note: See which zones the cluster publishes to
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.conditions[?(@.type=="DNSReady")].status}'
  expect: It prints True.
  within: 10m
references:
  - {title: The ingress operator, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/networking_operators/index#configuring-ingress"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {status: {conditions: [{type: DNSReady, status: "False", reason: FailedZones}]}}
      DNSRecord.ingress.operator.openshift.io openshift-ingress-operator/default-wildcard:
        status: {zones: [{conditions: [{type: Published, status: "False", message: NoSuchHostedZone}]}]}
  fires:
    - {name: the provider's error is quoted, says: [NoSuchHostedZone]}
    - name: the record has only just been asked for
      objects:
        DNSRecord.ingress.operator.openshift.io openshift-ingress-operator/default-wildcard: null
        IngressController openshift-ingress-operator/default:
          status: {conditions: [{type: DNSReady, status: "False", reason: NoRecord, lastTransitionTime: now-5m}]}
      severity: info
  silent:
    - name: not managed
      objects:
        IngressController openshift-ingress-operator/default:
          status: {conditions: [{type: DNSManaged, status: "False"}, {type: DNSReady, status: "False"}]}
    - name: there is no load balancer for the record to point at
      objects:
        IngressController openshift-ingress-operator/default:
          status:
            conditions: [{type: DNSReady, status: "False", reason: FailedZones}, {type: LoadBalancerReady, status: "False"}]
      instead: [ingress.load-balancer-missing]
