id: network.outside-names-reach-router
title: Names outside the cluster resolve to its own routers
severity: error
confidence: likely
is: name-resolution
causes: [advice]
tags: [dns]

for: cluster
let:
  ingress: ref('Ingress.config.openshift.io', 'cluster')
  controller: defaultIngressController()
  domain: first(controller.status.domain, ingress.spec.domain, null)
  mismatch: r'certificate is valid for (?<names>[\w*.-]+(?:, [\w*.-]+)*), not (?<host>[\w-]+(?:\.[\w-]+)+)'
  # Under the cluster's own domain, a name is meant to reach the routers, and the certificate is at fault.
  complaints: >-
    (list('ClusterOperator') + ifCollected(list('ClusterVersion'))).flatMap(o, o.status.conditions.filter(c, c in failing(o) || c.type == 'RetrievedUpdates'))
    .filter(c, captureAll(c, mismatch).exists(m, ('*.' + domain) in split(m.names, ', ') && !m.host.endsWith('.' + domain)))
  hosts: distinct(complaints.flatMap(c, captureAll(c, mismatch)).map(m, m.host)).filter(h, !h.endsWith('.' + domain))
when:
  - domain != null && size(complaints) > 0
unless:
  # One host may be a route with a name of its own, such as a Keycloak or a custom console address.
  - size(hosts) == 1 && !hosts[0].endsWith(['.redhat.com', '.openshift.com', '.redhat.io', 'quay.io', '.svc'])
adjust:
  - {when: "complaints.all(c, c.type == 'RetrievedUpdates')", severity: warning}
subjects: ["ref('DNS.config.openshift.io', 'cluster')"]
echoes: ['certificate is valid for [^\n]*\*\.{{ domain }}[^\n]*, not ']
cite: [complaints]

summary: >-
  Requests for {{ brief(hosts) }} are answered with the certificate of *.{{ domain }}, so pods resolve those names to the
  cluster's routers. A search domain of the nodes probably has a wildcard record.
explanation: >-
  Pods inherit their node's search domains, and try them first for any name with fewer than five dots. If one of those
  domains has a wildcard record, every such name resolves to it. The nodes themselves try the plain name first, so image
  pulls and tests from a node work. The certificates are not at fault, and trusting another CA does not help.
remedy: >-
  Remove the wildcard record of the search domain, keeping only *.{{ domain }}, or take that domain out of the search
  list that DHCP or NetworkManager gives the nodes. A pod keeps its search list until it is recreated.
commands:
  - run: oc exec -n openshift-ingress-operator deploy/ingress-operator -c ingress-operator -- cat /etc/resolv.conf
    note: Read the search domains that pods get
  - run: oc exec -n openshift-ingress-operator deploy/ingress-operator -c ingress-operator -- getent hosts {{ hosts[0] }}
    note: See where the name leads from a pod
verify:
  run: oc exec -n openshift-ingress-operator deploy/ingress-operator -c ingress-operator -- getent hosts {{ hosts[0] }}
  expect: It prints a public address, and not that of the routers.
  within: 10m
references:
  - {title: Outside hosts answer with the routers' certificate, url: "https://github.com/okd-project/okd/issues/1917"}
  - {title: A wildcard record breaks name resolution in pods, url: "https://github.com/openshift/origin/issues/16992"}

tests:
  base:
    objects:
      IngressController openshift-ingress-operator/default: {status: {domain: apps.lab.test}}
      ClusterOperator insights:
        status: {conditions: [{type: Degraded, status: "True", message: "x509: certificate is valid for *.apps.lab.test, lab.test, not console.redhat.com"}]}
  fires:
    - {name: a public host, says: [Requests for console.redhat.com], severity: error}
    - name: only the check for updates suffers
      objects:
        ClusterOperator insights: null
        ClusterVersion version:
          status:
            conditions:
              - type: RetrievedUpdates
                status: "False"
                message: "x509: certificate is valid for *.apps.lab.test, lab.test, not api.openshift.com"
      severity: warning
  silent:
    - name: a route with its own name and no certificate
      objects:
        ClusterOperator insights:
          status: {conditions: [{type: Degraded, status: "True", message: "x509: certificate is valid for *.apps.lab.test, not sso.corp.test"}]}
    - name: a firewall's certificate
      objects:
        ClusterOperator insights:
          status: {conditions: [{type: Degraded, status: "True", message: "x509: certificate is valid for gate.lab.test, not console.redhat.com"}]}
