id: mco.templates-not-rendered
title: The machine config controller cannot generate its base configs
severity: error
confidence: possible
is: resource-failing

for: ClusterOperator
let:
  failure: condition(object, 'Degraded')
  config: ref('ControllerConfig.machineconfiguration.openshift.io', 'machine-config-controller')
  controller: ref('Deployment', 'openshift-machine-config-operator', 'machine-config-controller')
when:
  - isTrue(object, 'Degraded')
  - contains(failure, 'waitForControllerConfigToBeCompleted')
subjects: [config, controller, object]
cite: ["config.status.conditions.filter(c, c.type == 'TemplateControllerFailing' && c.status == 'True')", failure, "errors(controller, '30m').take(2)"]
since: failure

summary: The machine config controller has not processed the cluster's latest settings, so no pool gets a new config.
explanation: >-
  The operator gathers the proxy, pull secret, cloud config and certificates into a ControllerConfig, and waits for the controller to
  turn it into MachineConfigs. It waits in vain when the controller is not running, or cannot use one of those inputs.
remedy: See that the controller's pod runs, and correct the input that its log or the ControllerConfig's conditions name.
commands:
  - run: oc describe controllerconfig machine-config-controller
    note: Read the ControllerConfig's conditions
  - run: oc logs {{ cli(controller) }} -c machine-config-controller --tail 100
    note: Read the controller's log
verify:
  run: oc get clusteroperator machine-config
  expect: The operator is available and not degraded.
  within: 15m
references:
  - {title: What the ControllerConfig's status means, url: "https://github.com/openshift/machine-config-operator/pull/339"}

tests:
  base:
    objects:
      ClusterOperator machine-config:
        status:
          conditions:
            - {type: Degraded, status: "True", message: "error during waitForControllerConfigToBeCompleted: controllerconfig is not completed"}
  fires:
    - name: the controller is behind
      says: [controllerconfig is not completed]
  silent:
    - name: recovered
      objects:
        ClusterOperator machine-config: {status: {conditions: [{type: Degraded, status: "False"}]}}
    - name: the message has outlived the fault
      objects:
        ClusterOperator machine-config:
          status: {conditions: [{type: Degraded, status: "False", message: error during waitForControllerConfigToBeCompleted}]}
    - name: degraded for another reason
      objects:
        ClusterOperator machine-config: {status: {conditions: [{type: Degraded, status: "True", message: pool worker is not ready}]}}
