id: api.custom-scc-captures-platform
title: A platform pod fails under a security context constraint that was not meant for it
severity: error
confidence: likely
is: configuration

for: Pod
let:
  sccName: annotation(object, 'openshift.io/scc')
  scc: ref('SecurityContextConstraints.security.openshift.io', sccName)
  denial: r'(?i)read-only file system|permission denied|operation not permitted|runAsNonRoot|non-root policy'
  signs: >-
    containers(object).filter(c, !c.ready).flatMap(c, [c.state.waiting.message, c.lastState.terminated.message, ifCollected(lastWords(object, c.name))])
    .filter(m, m.matches(denial))
when:
  - ready(object) == false && !finished(object) && operatorOf(object) != null
  - >-
    sccName != null && !sccName.matches(r'^((restricted|nonroot|hostnetwork|hostmount-anyuid)(-v\d)?|anyuid|privileged|hostaccess|node-exporter|machine-api-termination-handler|insights-runtime-extractor-scc|nested-container)$')
  - size(signs) > 0
group: sccName
subjects: [scc, workload(object), object]
affects: [workload(object), object]
cite: [signs.take(2), "object.metadata.annotations['openshift.io/scc']", scc.priority]

summary: >-
  The added SCC {{ sccName }} has admitted pods of {{ brief(distinct(siblings.map(p, workload(p)))) }} in
  {{ brief(distinct(siblings.map(p, ns(p)))) }}, and they fail under its restrictions.
explanation: >-
  Of the SCCs that a service account may use, admission takes the one with the highest priority, then the most restrictive.
  Many platform accounts may use all of them. An SCC that a security or storage product adds can thus capture platform pods
  when they are next made, and give them a read-only root or the wrong user.
remedy: Remove the SCC's priority and any grant to all users, or have its vendor correct it. Then delete each pod that it admitted.
commands:
  - run: oc get {{ cli(scc) }} -o yaml > scc.yaml
    note: Save the SCC
  - run: oc edit {{ cli(scc) }}
    note: Remove its priority and any grant to all users
  - run: >-
      oc delete pod -n {{ ns(object) }} {{ siblings.filter(p, ns(p) == ns(object) && size(p.metadata.ownerReferences) > 0).map(p,
      name(p)) }}
    note: Delete the pods that it admitted, once the SCC is corrected
warning: The pods are away until their controller has made them again.
verify:
  run: oc get pods -n {{ ns(object) }} -o 'custom-columns=NAME:.metadata.name,SCC:.metadata.annotations.openshift\.io/scc'
  expect: No pod shows the SCC {{ sccName }}.
  within: 5m
references:
  - {title: Platform pods fail with CreateContainerConfigError, url: "https://access.redhat.com/solutions/7007779"}
  - title: Managing security context constraints
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/authentication_and_authorization/index#managing-pod-security-policies"

tests:
  base:
    objects:
      ClusterOperator authentication: {}
      Pod openshift-authentication/oauth-openshift-1:
        metadata: {annotations: {openshift.io/scc: scanner}}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False"}]
          containerStatuses: [{name: oauth, ready: false, lastState: {terminated: {message: "cp: cannot remove 'tls-ca-bundle.pem': Read-only file system"}}}]
  fires:
    - {name: a read-only root, subject: SecurityContextConstraints scanner, says: [in openshift-authentication]}
  silent:
    - name: under its usual SCC
      objects:
        Pod openshift-authentication/oauth-openshift-1: {metadata: {annotations: {openshift.io/scc: privileged}}}
    - name: the pod has since started
      objects:
        Pod openshift-authentication/oauth-openshift-1: {status: {conditions: [{type: Ready, status: "True"}]}}
    - name: it fails for a reason that no SCC gives
      objects:
        Pod openshift-authentication/oauth-openshift-1:
          status:
            containerStatuses:
              - name: oauth
                ready: false
                lastState: {terminated: {message: "cp: cannot remove 'tls-ca-bundle.pem': No such file or directory"}}
