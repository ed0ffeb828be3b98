id: monitoring.rival-operator
title: A second Prometheus operator fights over the platform's monitoring stack
severity: error
confidence: likely
is: configuration

for: cluster
logs:
  recreated: {pattern: "recreating (\\w+ )?StatefulSet because the update operation wasn't possible"}
let:
  homes: "['openshift-monitoring', 'openshift-user-workload-monitoring']"
  lines: ifCollected(hits(recreated)).filter(l, l.contains(homes) && within(l, '15m'))
  loops: lines.filter(l, l.count >= 10 && olderThan(l.first, '15m'))
  sets: >-
    homes.flatMap(h, ifCollected(list('StatefulSet', h))).filter(s, name(s).startsWith(['prometheus-', 'alertmanager-', 'thanos-ruler-']))
  # A set that is made anew again and again is younger than the complaint about it.
  complaint: failing(ifCollected(get('ClusterOperator', 'monitoring'))).find(c, olderThan(c, '30m'))
  remade: "complaint == null ? [] : sets.filter(s, within(s, '5m') && !ready(s))"
  unconfined: >-
    ifCollected(list('Deployment')).filter(d, !(ns(d) in homes) && replicas(d).ready > 0 && d.spec.template.spec.containers.exists(c,
    c.args.startsWith('--prometheus-config-reloader') && !c.args.matches(
    r'^--?(namespaces|controller-id|prometheus-instance-(namespaces|selector))\b|^--?deny-namespaces.*openshift-monitoring')))
  meddling: lines.filter(l, !(ns(l.writer) in homes))
  rivals: distinct(meddling.map(l, workload(l.writer)) + unconfined)
when:
  - size(loops) > 0 || size(remade) > 0 && size(unconfined) > 0
adjust:
  - {when: size(meddling) > 0, confidence: proven}
  - {when: size(rivals) == 0, confidence: possible}
subjects: ["size(rivals) > 0 ? rivals : ref('Deployment', 'openshift-monitoring', 'prometheus-operator')"]
affects: [sets, "ifCollected(pods(sets))", "ref('ClusterOperator', 'monitoring')"]
cite:
  - first(meddling, loops).take(2)
  - unconfined.flatMap(d, d.spec.template.spec.containers.map(c, c.image))
  - remade.map(s, s.metadata.creationTimestamp)

summary: >-
  The monitoring stack's StatefulSets are deleted and made anew again and again{{ size(rivals) > 0
  ? ', because ' + string(rivals[0].kind) + ' ' + ns(rivals[0]) + '/' + name(rivals[0]) + ' manages them too.'
  : '. The usual cause is a second Prometheus operator, in a namespace that was not collected.' }}
explanation: >-
  A Prometheus operator watches every namespace unless it is told otherwise, and Helm charts install it so. It and the platform's
  own then write different StatefulSets for the same resource, and each deletes the other's. The pods never live long
  enough to raise an alert.
remedy: Remove the second operator, or confine it to its own namespaces with --namespaces.
commands:
  - run: oc get {{ cli(rivals[0]) }} -o yaml
    note: Read its arguments, and note its replicas
  - run: oc scale {{ cli(rivals[0]) }} --replicas=0
    when: size(meddling) > 0 && rivals[0].kind != 'Pod'
    note: Stop it until it is limited to its own namespaces
warning: "{{ size(rivals) > 0 ? 'While that operator is stopped, its own Prometheus gets no new configuration.' : '' }}"
verify:
  run: oc get statefulsets -n openshift-monitoring
  expect: They are ready, and their AGE keeps growing.
  within: 15m
collect:
  - run: oc get deployments -A -o yaml
    note: The other operator may run in a namespace that was not gathered
references:
  - {title: Prometheus and Alertmanager in a terminating loop, url: "https://github.com/prometheus-operator/prometheus-operator/issues/4829"}

tests:
  base:
    objects:
      ClusterOperator monitoring: {status: {conditions: [{type: Degraded, status: "True", lastTransitionTime: now-2h}]}}
      StatefulSet openshift-monitoring/prometheus-k8s: {metadata: {creationTimestamp: now-1m}, spec: {replicas: 2}}
      Deployment metrics/operator:
        spec: {replicas: 1, template: {spec: {containers: [{name: main, image: prometheus-operator, args: [--prometheus-config-reloader=reloader]}]}}}
        status: {readyReplicas: 1}
  fires:
    - name: an operator that watches everything, and no logs
      subject: Deployment metrics/operator
      confidence: likely
    - name: only the platform's side was collected
      objects:
        Deployment metrics/operator: null
        Pod openshift-monitoring/prometheus-operator-x: {}
      logs:
        openshift-monitoring/prometheus-operator-x/main: |
          now-1h key=openshift-monitoring/main msg="recreating AlertManager StatefulSet because the update operation wasn't possible"
          now-1m 20x key=openshift-monitoring/main msg="recreating AlertManager StatefulSet because the update operation wasn't possible"
      confidence: possible
    - name: the other operator's log shows it at work
      objects:
        Pod metrics/operator-a: {}
      logs:
        metrics/operator-a/main: recreating StatefulSet because the update operation wasn't possible key=openshift-monitoring/k8s
      confidence: proven
  silent:
    - name: the other operator is confined, and a new volume size remade the set once
      objects:
        Pod openshift-monitoring/prometheus-operator-x: {}
        Deployment metrics/operator:
          spec: {template: {spec: {containers: [{name: main, args: [--prometheus-config-reloader=reloader, --namespaces=metrics]}]}}}
      logs:
        openshift-monitoring/prometheus-operator-x/main: key=openshift-monitoring/k8s msg="recreating StatefulSet because the update operation wasn't possible"
