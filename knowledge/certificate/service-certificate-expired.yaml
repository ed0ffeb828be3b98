id: certificate.service-certificate-expired
title: A Service's serving certificate has expired and was not renewed
severity: warning
confidence: proven
is: certificate
supersedes: [certificate.mounted-expired]

for: Secret
let:
  end: first(annotation(object, 'service.beta.openshift.io/expiry'), annotation(object, 'service.alpha.openshift.io/expiry'))
  users: list('Pod', ns(object)).filter(p, !finished(p) && p.spec.volumes.exists(v, v.secret.secretName == name(object)))
  complaints: >-
    (ifCollected(list('ClusterOperator')) + ifCollected(list('APIService'))).flatMap(o, failing(o)).filter(c, c.contains('certificate has expired'))
when:
  - olderThan(end, '5m')
  - size(users) > 0
adjust:
  - {when: size(complaints) > 0, severity: error}
subjects: [object, "workload(users[0])"]
echoes: ['certificate has expired[^\n]* is after {{ end }}']
cite: ["complaints[0]", end]

summary: The service CA's certificate in {{ object }} expired {{ ago(end) }} ago, and {{ workload(users[0]) }} still serves with it.
explanation: >-
  The service CA controller renews a Secret as long as it runs and the Service still carries the serving-cert-secret-name
  annotation. A Secret restored from a backup belongs to a Service with another UID, and is left alone.
remedy: Check that the service-ca operator is healthy. Delete the Secret so that it is issued again, then restart its pods.
commands:
  - run: oc get clusteroperator service-ca
    note: Check that the operator which issues it is available
  - run: oc delete {{ cli(object) }}
    note: Delete the expired Secret, only if that operator is available
  - run: oc rollout restart {{ cli(workload(users[0])) }}
    when: workload(users[0]).kind in ['Deployment', 'DaemonSet', 'StatefulSet']
    note: Restart the pods that mount it, once the Secret is back
warning: No pod that mounts the Secret can start until it is issued again. A workload with one replica is away while it restarts.
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.metadata.annotations.service\.beta\.openshift\.io/expiry}'
  expect: The date lies ahead.
  within: 2m
references:
  - {title: Forcing the renewal of a service certificate, url: "https://access.redhat.com/solutions/5899121"}

tests:
  base:
    objects:
      Secret openshift-monitoring/exporter-tls: {metadata: {annotations: {service.beta.openshift.io/expiry: now-2d}}}
      Pod openshift-monitoring/exporter: {spec: {volumes: [{secret: {secretName: exporter-tls}}]}}
  fires:
    - name: in use
      says: [expired 2d ago]
    - name: an operator fails on it
      objects:
        ClusterOperator monitoring:
          status: {conditions: [{type: Degraded, status: "True", message: "x509: certificate has expired"}]}
      severity: error
  silent:
    - name: left by a removed Service
      objects:
        Pod openshift-monitoring/exporter: {spec: {volumes: []}}
    - name: it has a year left
      objects:
        Secret openshift-monitoring/exporter-tls:
          metadata: {annotations: {service.beta.openshift.io/expiry: now+365d}}
