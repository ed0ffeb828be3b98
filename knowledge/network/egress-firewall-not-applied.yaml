id: network.egress-firewall-not-applied
title: An egress firewall is not applied
severity: warning
confidence: proven
is: configuration
tags: [ovn]

for: EgressFirewall.k8s.ovn.org
when:
  - object.status.status.contains('not correctly applied')
cite: ["object.status.messages.filter(m, m.contains('not correctly applied')).take(2)", object.status.status]

summary: "{{ object }} is not applied, so its namespace's outgoing traffic is not filtered as written."
explanation: >-
  OVN-Kubernetes turns the rules into access lists on each node. An invalid address range or name, or too many rules, makes
  it give up on the firewall.
remedy: Correct the rule that the status or the ovnkube-controller log names.
commands:
  - run: oc edit {{ cli(object) }}
    note: Correct the rule
verify:
  run: oc get {{ cli(object) }}
  expect: Its status is `EgressFirewall Rules applied`.
  within: 2m
references:
  - {title: Egress firewalls, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/latest/html/network_security/egress-firewall"}

tests:
  fires:
    - name: a bad rule
      objects:
        EgressFirewall.k8s.ovn.org shop/default: {status: {status: EgressFirewall Rules not correctly applied}}
  silent:
    - name: applied
      objects:
        EgressFirewall.k8s.ovn.org shop/default: {status: {status: EgressFirewall Rules applied}}
