id: traffic.policy-blocks
title: A network policy shuts out traffic that an application needs
severity: error
confidence: likely
tags: [generic]
is: configuration

for: cluster
each: networkProblems(['ingress-policy', 'egress-policy', 'dns-policy-blocked'])
let:
  clients: "size(item.entries) > 0 ? 'the router of ' + string(item.entries[0]) : size(item.callers + item.users) > 0 ? brief(distinct(item.callers + item.users)) : 'any client'"
  destination: first(item.service, item.calls[0].address, 'its server')
  port: "item.suggestion == null ? '' : ' on port ' + item.suggestion"
adjust:
  - {when: item.hasVictim && !item.isSuspicion, confidence: proven}
  - {when: isUnused(item), confidence: possible}
subjects: [item.culprit, item.peer, "item.fault == 'dns-policy-blocked' ? null : item.service"]
affects: [victimsOf(item)]
cite: [item.offered.take(2), failingLines(item), item.offered, item.wanted, pointingSetting(item)]

summary: >-
  {{ item.culprit }} isolates the pods of {{ item.peer }}, and no policy
  {{ item.fault == 'ingress-policy' ? 'lets ' + clients + ' in' + port
  : item.fault == 'egress-policy' ? 'lets them out to ' + string(destination) + port
  : 'lets their DNS queries out' + port + ', so they cannot look up any name' }}.
  {{ size(item.callers) > 0 ? whoIsAffected(item) : '' }}
explanation: >-
  Once any NetworkPolicy selects a pod for a direction, only what some policy allows passes in that direction. The rest is
  dropped without an event, so clients time out while every pod is ready. An egress policy must also allow DNS. A policy's
  ports are those on the pods, not those of the Service.
remedy: >-
  Add a rule that allows {{ item.fault == 'ingress-policy' ? 'ingress from ' + clients : 'egress to ' + string(destination) }}{{ port }},
  to this policy or to a new one.
  {{ size(item.entries) > 0 && item.entries[0].kind == 'Route' ? "OpenShift's routers are in the namespaces with the label policy-group.network.openshift.io/ingress." : '' }}
  Delete the policy only if the pods are not meant to be isolated.
commands:
  - run: oc describe networkpolicy -n {{ ns(item.culprit) }}
    note: See what the policies of the namespace allow together
verify: {expect: The connection no longer times out., within: 2m}
references:
  - {title: Network policies, url: "https://kubernetes.io/docs/concepts/services-networking/network-policies/"}

tests:
  base:
    objects:
      Service shop/db: {spec: {clusterIP: 172.30.0.9, selector: {app: db}, ports: [{name: sql, port: 5432}]}}
      Pod shop/db:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, ports: [{containerPort: 5432}]}]}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      Pod shop/web:
        metadata: {labels: {app: web}}
        status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      NetworkPolicy.networking.k8s.io shop/closed: {spec: {podSelector: {}, policyTypes: [Ingress]}}
    logs:
      shop/web/web: "9x dial tcp 172.30.0.9:5432: i/o timeout"
  fires:
    - {name: a client times out, subject: NetworkPolicy shop/closed, confidence: proven, says: [lets web in on port 5432/TCP]}
    - name: the router is shut out
      objects:
        Route shop/db: {spec: {to: {name: db}}}
      logs: {shop/web/web: started}
      confidence: likely
      says: [the router of Route shop/db]
    - name: a policy for these pods admits nobody
      objects:
        NetworkPolicy.networking.k8s.io shop/closed: {spec: {podSelector: {matchLabels: {app: db}}}}
      logs: {shop/web/web: started}
      confidence: possible
      says: [any client]
    - name: egress is allowed for another port
      objects:
        NetworkPolicy.networking.k8s.io shop/closed: {spec: {policyTypes: [Egress], egress: [{ports: [{port: 443}]}]}}
      says: [lets them out to Service shop/db]
      confidence: proven
    - name: egress is allowed to the default routers, and a shard serves the route
      objects:
        Route shop/files: {spec: {host: files.example.com}, status: {ingress: [{routerName: internal}]}}
        NetworkPolicy.networking.k8s.io shop/closed:
          spec:
            policyTypes: [Egress]
            egress:
              - to:
                  - ipBlock: {cidr: 0.0.0.0/0, except: [10.128.0.0/14]}
                  - {namespaceSelector: {}, podSelector: {matchLabels: {ingresscontroller.operator.openshift.io/deployment-ingresscontroller: default}}}
      logs:
        shop/web/web: '9x Get "https://files.example.com/a": dial tcp 192.0.2.7:443: i/o timeout'
      confidence: likely
      says: [router-internal]
    - name: egress is allowed, but not for DNS
      objects:
        NetworkPolicy.networking.k8s.io shop/closed: {spec: {policyTypes: [Egress], egress: [{to: [{podSelector: {}}]}]}}
      logs:
        shop/web/web: "9x dial tcp: lookup db on 172.30.0.10:53: read udp 10.128.0.4:4711->172.30.0.10:53: i/o timeout"
      says: [DNS queries]
      confidence: proven
  silent:
    - name: another policy lets the client in
      objects:
        NetworkPolicy.networking.k8s.io shop/web-to-db:
          spec: {podSelector: {matchLabels: {app: db}}, ingress: [{from: [{podSelector: {matchLabels: {app: web}}}], ports: [{port: 5432}]}]}
      instead: [call.target-does-not-answer]
    - name: a default that nothing is known to run into
      logs: {shop/web/web: started}
