id: network.host-port-taken
title: A pod on the host network finds its port in use
severity: error
confidence: proven
is: pod-crashing
supersedes: [generic.crash-loop, network.plugin-crashing]

for: Pod
let:
  signs: >-
    containers(object).filter(c, !c.ready && c.restartCount >= 3)
    .flatMap(c, [ifCollected(lastWords(object, c.name)), c.lastState.terminated.message]).filter(m, m.matches(r'(?i)address already in use'))
  port: >-
    capture(signs, r':(\d+): bind')
  rival: >-
    ifCollected(pods(nodeOf(object))).find(p, p != object && ready(p) && p.spec.hostNetwork == true
    && p.spec.containers.exists(c, c.ports.exists(x, string(x.containerPort) == port)))
when:
  - object.spec.hostNetwork == true && ready(object) == false && !finished(object)
  - size(signs) > 0
subjects: [workload(object), object, workload(rival)]
cite: [signs.take(1)]

summary: >-
  {{ workload(object) }} cannot listen on {{ port == null ? 'its port' : 'port ' + port }} of {{ brief(distinct(siblings.map(p, p.spec.nodeName))) }},
  because {{ first(workload(rival), 'another process') }} already does.
explanation: >-
  Pods on the host network share the node's ports with each other and with its services, and the scheduler knows only of
  those that are declared. The holder is usually an agent added to the node, such as a second node exporter, or a leftover
  process of the pod's own earlier run.
remedy: Find the process that holds the port, and stop it or move it to another port.
commands:
  - run: oc debug {{ 'node/' + object.spec.nodeName }} -- chroot /host ss -lntup
    note: See which process holds the port
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - {title: The host ports that OpenShift uses, url: "https://github.com/openshift/enhancements/blob/master/dev-guide/host-port-registry.md"}

tests:
  base:
    objects:
      Pod openshift-monitoring/node-exporter-a:
        spec: {hostNetwork: true, nodeName: worker-0}
        status:
          phase: Running
          conditions: [{type: Ready, status: "False"}]
          containerStatuses: [{name: proxy, ready: false, restartCount: 9, lastState: {terminated: {message: "listen tcp 10.0.0.5:9100: bind: address already in use"}}}]
  fires:
    - {name: a second exporter, says: [port 9100 of worker-0]}
  silent:
    - name: two containers of one pod clash
      objects:
        Pod openshift-monitoring/node-exporter-a: {spec: {hostNetwork: false}}
    - name: it crashes for another reason
      objects:
        Pod openshift-monitoring/node-exporter-a:
          status:
            containerStatuses:
              - name: proxy
                ready: false
                restartCount: 9
                lastState: {terminated: {message: "listen tcp 10.0.0.5:9100: bind: permission denied"}}
