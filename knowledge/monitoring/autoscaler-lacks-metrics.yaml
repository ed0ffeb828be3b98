id: monitoring.autoscaler-lacks-metrics
title: An autoscaler gets no answer from the metrics API
severity: warning
confidence: likely
is: resource-failing

for: HorizontalPodAutoscaler
let:
  state: condition(object, 'ScalingActive')
  family: capture(state, r'unable to fetch metrics from (resource|custom|external) metrics API')
  api: >-
    ref('APIService', family == 'resource' ? 'v1beta1.metrics.k8s.io' : 'v1beta1.' + family + '.metrics.k8s.io')
when:
  - state.status == 'False' && family != null
adjust:
  - {when: "within(state, '10m')", severity: info}
group: family
subjects: [object, api]
echoes: ['unable to fetch metrics from {{ family }} metrics API']
cite: [state]
since: state

summary: The {{ family }} metrics API gives no figures, so {{ plural(siblings, 'autoscaler') }} cannot scale ({{ brief(siblings) }}).
explanation: >-
  CPU and memory figures come from the monitoring stack, through an aggregated API. Custom and external metrics need an
  adapter, such as the Custom Metrics Autoscaler. Without figures an autoscaler leaves the number of replicas as it is.
versions: metrics-server serves resource metrics from 4.16, and prometheus-adapter before.
remedy: Repair or install the server behind that API, and check the metric's name.
commands:
  - run: oc get {{ cli(api) }}
    note: See whether the metrics API is available
verify:
  run: oc get {{ cli(object) }}
  expect: TARGETS shows a figure, and not `<unknown>`.
  within: 5m
references:
  - {title: Horizontal pod autoscaling, url: "https://kubernetes.io/docs/tasks/run-application/horizontal-pod-autoscale/"}

tests:
  fires:
    - name: the API is down
      objects:
        HorizontalPodAutoscaler shop/api:
          status: {conditions: [{type: ScalingActive, status: "False", message: "unable to fetch metrics from resource metrics API: the server is currently unable to handle the request"}]}
      says: [v1beta1.metrics.k8s.io]
    - name: for only a few minutes
      objects:
        HorizontalPodAutoscaler shop/api:
          status:
            conditions:
              - type: ScalingActive
                status: "False"
                message: "unable to fetch metrics from resource metrics API: the server is currently unable to handle the request"
                lastTransitionTime: now-4m
      severity: info
  silent:
    - name: its pods have just started
      objects:
        HorizontalPodAutoscaler shop/api: {status: {conditions: [{type: ScalingActive, status: "False", message: did not receive metrics for targeted pods}]}}
