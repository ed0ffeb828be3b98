id: certificate.server-holds-expired
title: A server inside the cluster presents an expired certificate
severity: error
confidence: likely
is: certificate

for: [APIService, ScrapeTarget]
let:
  isTarget: object.kind != 'APIService'
  failure: "isTarget ? object.lastError : condition(object, 'Available')"
  service: ref('Service', object.spec.service['namespace'], object.spec.service.name)
  server: "isTarget ? ref('Pod', object.labels['namespace'], object.labels.pod) : ifCollected(pods(service))[0]"
when:
  - failure.contains('certificate has expired') && !failure.contains(' is before ')
  - server != null || service != null
adjust:
  - {when: isTarget, severity: warning}
subjects: ["isTarget ? null : object", workload(server), server, service]
cite: [failure]

summary: "{{ first(workload(server), service) }} answers with a certificate that has expired."
explanation: >-
  Renewing a certificate changes its Secret, but many servers read it only at start. One that has run longer than its
  certificate's lifetime keeps presenting the old one.
remedy: Restart the server's pods. If the error stays, the Secret itself has expired and must be issued again.
commands:
  - run: oc get {{ cli(server) }} -o wide
    note: See how long the pod has run
  - run: oc delete {{ cli(server) }}
    when: owners(server).exists(o, o.kind != 'Node')
    note: Delete the pod, which its controller makes again
warning: A server with one replica is away while it restarts.
verify:
  expect: The callers of {{ first(workload(server), service) }} no longer report an expired certificate.
  within: 5m
references:
  - {title: Forcing the renewal of a service certificate, url: "https://access.redhat.com/solutions/5899121"}

tests:
  base:
    objects:
      APIService v1.example.com:
        spec: {service: {namespace: openshift-example, name: api}}
        status: {conditions: [{type: Available, status: "False", message: "x509: certificate has expired or is not yet valid: current time 2025-06-01T12:00:00Z is after 2025-05-30T00:00:00Z"}]}
  fires:
    - name: an aggregated API
      says: [Service openshift-example/api]
    - name: a scraped target, whose failure costs only metrics
      objects:
        APIService v1.example.com: null
        Pod openshift-dns/dns-a: {}
      files:
        monitoring/prometheus/prometheus-k8s-0/active-targets.json: >-
          {"status":"success","data":{"activeTargets":[{"health":"down","scrapeUrl":"https://10.128.0.9:9154/metrics","labels":{"job":"dns","namespace":"openshift-dns","pod":"dns-a"},"lastError":"x509:
          certificate has expired"}]}}
      severity: warning
  silent:
    - name: a clock that is behind
      objects:
        APIService v1.example.com:
          status: {conditions: [{type: Available, status: "False", message: "x509: certificate has expired or is not yet valid: current time 2025-06-01T12:00:00Z is before 2025-06-02T00:00:00Z"}]}
    - name: a target that is no pod
      objects:
        APIService v1.example.com: {spec: null}
