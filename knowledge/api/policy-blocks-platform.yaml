id: api.policy-blocks-platform
title: An admission policy denies what the platform must do
severity: error
confidence: proven
is: admission

for: cluster
each: >-
  ((list('ClusterOperator') + list('ClusterVersion') + list('Deployment').filter(d, isManaged(d))).flatMap(o, failing(o))
  + recentWarnings('20m').filter(e, e.reason in ['FailedCreate', 'InstallerPodFailed', 'PodCreateFailed'] && repeats(e) >= 3
  && ns(e).startsWith('openshift-') && about(e).kind in ['DaemonSet', 'StatefulSet', 'ReplicaSet', 'Job', 'Deployment']))
  .filter(s, s.matches(r'admission webhook \S+ denied the request|ValidatingAdmissionPolicy \S+ with binding \S+ denied request'))
let:
  hookName: capture(item, r'admission webhook \\?"([\w.-]+)')
  policy: ref('ValidatingAdmissionPolicy.admissionregistration.k8s.io', capture(item, r'ValidatingAdmissionPolicy .([\w.-]+)'))
  config: webhookConfiguration(hookName)
  judge: first(hookName, name(policy))
when:
  # The platform's own webhooks deny what is really invalid, and the fault is then in the request.
  - judge != null && !judge.endsWith(['openshift.io', 'kubevirt.io'])
group: judge
subjects: [config, policy, workload(about(item)), "config == null && policy == null ? ref('ClusterOperator', 'kube-apiserver') : null"]
echoes: ['{{ judge }}\S* (with binding \S+ )?denied ']
cite: [item]

summary: The admission policy {{ judge }} denies requests of the platform or of an operator, which cannot roll out until it is exempt.
explanation: >-
  Policy engines such as Gatekeeper, Kyverno and ACS also judge the platform's own objects unless told not to. Those need
  host access and privileges, and cannot be changed to comply. Running pods are left alone, so the fault first shows at an
  update or a node's restart.
remedy: Exempt the openshift-* and kube-* namespaces from the policy that the message names.
commands:
  - run: oc get {{ cli(first(config, policy)) }} -o yaml
    note: See which namespaces the policy covers
verify:
  run: oc get clusteroperators
  expect: No operator's message says that a request was denied. A controller may wait this long before it tries again.
  within: 17m
references:
  - {title: Admission webhooks and the namespaces that they should leave out, url: "https://kubernetes.io/docs/reference/access-authn-authz/extensible-admission-controllers/"}

tests:
  base:
    objects:
      ValidatingWebhookConfiguration policy: {webhooks: [{name: check.example.com}]}
  fires:
    - name: an operator is denied
      objects:
        ClusterOperator dns:
          status: {conditions: [{type: Degraded, status: "True", message: 'admission webhook "check.example.com" denied the request: no host paths'}]}
      subject: ValidatingWebhookConfiguration policy
  silent:
    - name: an application is denied, as intended
      objects:
        Deployment shop/api:
          status: {conditions: [{type: ReplicaFailure, status: "True", message: 'admission webhook "check.example.com" denied the request: no host paths'}]}
    - name: the platform's own webhook refuses
      objects:
        ValidatingWebhookConfiguration policy: {webhooks: [{name: check.machine.openshift.io}]}
        ClusterOperator dns:
          status:
            conditions:
              - type: Degraded
                status: "True"
                message: 'admission webhook "check.machine.openshift.io" denied the request: no host paths'
