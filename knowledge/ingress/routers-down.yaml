id: ingress.routers-down
title: An ingress controller has no working routers
severity: error
confidence: possible
is: ingress

for: IngressController
let:
  down: condition(object, 'DeploymentAvailable')
  routers: routersOf(object)
  isDefault: name(object) == 'default'
when:
  - isFalse(object, 'DeploymentAvailable')
adjust:
  - {when: "within(down, '10m') && (installing() || updating() || within(object, '10m'))", severity: info}
subjects: [object, routers, "isDefault ? ref('ClusterOperator', 'ingress') : null"]
cite: ["condition(object, 'Degraded')", down, "errors(routers, '30m').take(2)"]
since: down

summary: >-
  Too few routers of {{ object }} are available, so its routes are at risk or not served{{ isDefault ? ', among them those for login and the console' : '' }}.
explanation: >-
  Routers are ordinary pods, which by default run on workers. They are missing when no worker is ready, when their nodes
  carry a taint that they do not tolerate, or when the pods cannot start.
remedy: Find why the router pods do not run. If the cluster has no ready worker, fix that first.
commands:
  - run: oc get pods -n openshift-ingress -o wide
    note: List the router pods
  - run: oc get nodes
    note: See whether any worker is ready
verify:
  run: oc get {{ cli(routers) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: The ingress operator, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/networking_operators/index#configuring-ingress"}

tests:
  fires:
    - name: none available
      objects:
        IngressController openshift-ingress-operator/default: {status: {conditions: [{type: DeploymentAvailable, status: "False", reason: DeploymentUnavailable}]}}
      says: [login and the console]
    - name: a few minutes into an update
      objects:
        IngressController openshift-ingress-operator/default:
          status:
            conditions: [{type: DeploymentAvailable, status: "False", reason: DeploymentUnavailable, lastTransitionTime: now-5m}]
        ClusterVersion version:
          status:
            history:
              - {state: Partial, version: "4.17.1", startedTime: now-20m}
              - {state: Completed, version: "4.16.9", startedTime: now-30d, completionTime: now-30d}
      severity: info
  silent:
    - name: one replica short in a rollout
      objects:
        IngressController openshift-ingress-operator/default:
          status: {conditions: [{type: DeploymentAvailable, status: "True"}, {type: DeploymentReplicasAllAvailable, status: "False"}]}
