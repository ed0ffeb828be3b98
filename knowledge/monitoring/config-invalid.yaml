id: monitoring.config-invalid
title: The monitoring configuration cannot be parsed
severity: error
confidence: proven
is: configuration

for: ClusterOperator
let:
  refusal: >-
    object.status.conditions.find(c, c.status == (c.type == 'Degraded' ? 'True' : 'False') && c.type != 'Progressing'
    && (c.reason.endsWith('InvalidConfiguration') || c.contains(['could not be parsed', 'failed to parse data at key'])))
  config: >-
    refusal.reason.startsWith('UserWorkload') || refusal.contains(['user-workload-monitoring-config', 'User Workload'])
    ? ref('ConfigMap', 'openshift-user-workload-monitoring', 'user-workload-monitoring-config')
    : ref('ConfigMap', 'openshift-monitoring', 'cluster-monitoring-config')
when:
  - name(object) == 'monitoring'
  - refusal != null
adjust:
  - {when: refusal.type == 'Upgradeable', severity: warning}
subjects: [config, object]
cite: [refusal, "config.data['config.yaml']"]
since: refusal

summary: The monitoring operator rejects {{ config }}, which holds up changes to monitoring and cluster updates.
explanation: >-
  The key config.yaml holds YAML inside YAML, so the API server may accept what the operator cannot read: bad indentation,
  a value of the wrong type, or an unknown or repeated field. The running stack keeps its last good configuration.
versions: Newer releases reject unknown and repeated fields that older ones ignored, so an update can expose an old typo.
remedy: Correct the line or field that the message names.
commands:
  - run: oc edit {{ cli(config) }}
    note: Correct the ConfigMap
verify:
  run: oc get clusteroperator monitoring
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: The fields of the monitoring ConfigMaps
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/monitoring/index#config-map-reference-for-the-cluster-monitoring-operator"

tests:
  fires:
    - name: the platform's
      objects:
        ClusterOperator monitoring: {status: {conditions: [{type: Degraded, status: "True", reason: InvalidConfiguration, message: 'unknown field "prometheusK8S"'}]}}
      says: [prometheusK8S]
      subject: ConfigMap openshift-monitoring/cluster-monitoring-config
    - name: that for user workloads
      objects:
        ClusterOperator monitoring: {status: {conditions: [{type: Available, status: "False", reason: UserWorkloadInvalidConfiguration}]}}
      subject: ConfigMap openshift-user-workload-monitoring/user-workload-monitoring-config
    - name: it only blocks the next update
      objects:
        ClusterOperator monitoring:
          status:
            conditions:
              - {type: Upgradeable, status: "False", reason: InvalidConfiguration, message: unknown field "prometheusK8S"}
      severity: warning
  silent:
    - name: a rollout failed
      objects:
        ClusterOperator monitoring: {status: {conditions: [{type: Degraded, status: "True", reason: UpdatingPrometheusFailed}]}}
    - name: another operator's configuration is invalid
      objects:
        ClusterOperator insights:
          status:
            conditions: [{type: Degraded, status: "True", reason: InvalidConfiguration, message: unknown field "prometheusK8S"}]
