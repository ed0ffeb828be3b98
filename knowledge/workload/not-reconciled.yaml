id: workload.not-reconciled
title: The controller manager has not acted on a change to a workload
severity: error
confidence: likely
tags: [generic]
is: static-pod
supersedes: [generic.workload-short]

for: [Deployment, StatefulSet, DaemonSet]
let:
  edit: lastEdit(object)
  managers: ifCollected(list('Pod', 'kube-system')).filter(p, label(p, 'component') == 'kube-controller-manager')
when:
  - object.metadata.generation > object.status.observedGeneration
  # During an install or update the controller manager restarts often, and comes back.
  - "!installing() && !updating() && object.metadata.deletionTimestamp == null"
adjust:
  # It answers within a second, but a gather can fall into that second. Pods that are missing too rule that out.
  - {when: "edit == null ? ready(object) : inGrace(edit.time)", severity: info}
group: "'controller manager'"
subjects: [object, managers]
cite: [object.metadata.generation, object.status.observedGeneration, edit.time, "managers.map(p, condition(p, 'Ready'))"]

summary: >-
  {{ object }} is at generation {{ object.metadata.generation }}, and its controller has seen only {{ object.status.observedGeneration }}.
  {{ size(siblings) > 1 ? 'The same holds for ' + brief(siblings.filter(w, w != object)) + '.' : '' }}
explanation: >-
  kube-controller-manager turns each change of a workload into pods, and records the generation that it has seen. While it is
  stopped, or cannot reach the API server, running pods go on, but none is added or replaced and no status changes.
remedy: Get kube-controller-manager running on a control-plane node. Its log, or the kubelet's journal there, says why it is not.
commands:
  - run: oc get lease kube-controller-manager -n kube-system -o yaml
    note: See whether a controller manager holds the lease, and when it last renewed it
verify:
  run: oc rollout status {{ cli(object) }}
  expect: The rollout finishes.
  within: 10m
references:
  - {title: Deployments, url: "https://kubernetes.io/docs/concepts/workloads/controllers/deployment/"}

tests:
  base:
    objects:
      Deployment shop/web: {metadata: {generation: 3}, spec: {replicas: 2}, status: {observedGeneration: 2, readyReplicas: 1}}
  fires:
    - {name: it was scaled up and no pod came, says: [has seen only 2], severity: warning}
    - name: nothing is missing yet
      objects:
        Deployment shop/web: {status: {readyReplicas: 2}}
      severity: info
  silent:
    - name: it is being deleted
      objects:
        Deployment shop/web: {metadata: {deletionTimestamp: now-5s}}
    - name: the change was seen
      objects:
        Deployment shop/web: {status: {observedGeneration: 3}}
