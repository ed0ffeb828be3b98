id: monitoring.autoscaler-lacks-requests
title: An autoscaler cannot work out utilisation, because a container has no request
severity: warning
confidence: proven
is: configuration
supersedes: [generic.failing-condition]

for: HorizontalPodAutoscaler
let:
  state: condition(object, 'ScalingActive')
  resource: capture(state, r'missing request for (\w+)')
  container: capture(state, r'in container ([\w-]+)')
  scaled: resolve(object.spec.scaleTargetRef)
when:
  - state.status == 'False' && resource != null
subjects: [object, scaled]
echoes: [missing request for]
cite: [state]
since: state

summary: "{{ object }} does not scale, because {{ container == null ? 'a container' : 'the container ' + container }} requests no {{ resource }}."
explanation: A utilisation target is a share of the pod's request, so every container needs one, injected sidecars included.
remedy: Give each container a request, or use a ContainerResource metric or an absolute target.
commands:
  - run: oc set resources {{ cli(scaled) }} -c {{ container }} --requests {{ resource }}=AMOUNT
    note: Give the container a request, which restarts its pods
    fill: {AMOUNT: "what the container normally uses, such as {{ resource == 'cpu' ? '100m' : '256Mi' }}"}
warning: Changing requests restarts the pods.
verify:
  run: oc get {{ cli(object) }}
  expect: TARGETS shows a figure, and not `<unknown>`.
  within: 5m
references:
  - {title: Horizontal pod autoscaling, url: "https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/"}

tests:
  fires:
    - name: a sidecar
      objects:
        HorizontalPodAutoscaler shop/api:
          status: {conditions: [{type: ScalingActive, status: "False", message: "failed to get cpu utilization: missing request for cpu in container proxy of Pod api-1"}]}
      says: [container proxy requests no cpu]
  silent:
    - name: scaled to zero
      objects:
        HorizontalPodAutoscaler shop/api: {status: {conditions: [{type: ScalingActive, status: "False", reason: ScalingDisabled}]}}
