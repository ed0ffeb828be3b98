id: update.rollout-in-flight
title: An earlier change is still rolling out
severity: warning
confidence: proven
is: advice
verdict: wait

for: [ClusterVersion, MachineConfigPool, ClusterOperator]
let:
  progress: >-
    condition(object, object.kind == 'MachineConfigPool' ? 'Updating' : 'Progressing')
  isUnfinished: updating() || installing()
when:
  - >-
    object.kind == 'ClusterVersion' ? isUnfinished : progress.status == 'True' && object.spec.paused != true && !isUnfinished
unless:
  # Before 4.10 a request that was refused enters the history too, though nothing has begun.
  - condition(object, 'Failing').reason in ['UpgradePreconditionCheckFailed', 'ImageVerificationFailed', 'UpdatePayloadRetrievalFailed']
group: object.kind
cite: [progress, "object.status.history[0].state"]
since: progress

summary: >-
  {{ object.kind == 'ClusterVersion' ? (installing() ? 'The install of ' : 'The update to ') + version() + ' has not finished'
  : 'A rollout is under way in ' + (object.kind == 'ClusterOperator' ? 'cluster operator' : 'pool') + (size(siblings) > 1 ? 's ' : ' ') + brief(siblings) }}.
explanation: >-
  An update that starts during another change takes on whatever is wrong with that change, and makes the two hard to tell apart. Nodes may
  also reboot twice.
remedy: Let it finish before you start another update.
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    update_to: 4.14.25
    objects:
      ClusterVersion version: {status: {desired: {version: 4.14.20}, history: [{state: Completed, version: 4.14.20}]}}
  fires:
    - name: a pool
      objects: {MachineConfigPool worker: {status: {conditions: [{type: Updating, status: "True"}]}}}
      verdict: wait
      says: [pool worker]
    - name: another update
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.14.20}, {state: Completed, version: 4.14.1}]}}
      says: [The update to 4.14.20]
  silent:
    - name: an old update that was never completed
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.14.20}, {state: Partial, version: 4.14.1}]}}
    - name: a refused request, before 4.10
      objects:
        ClusterVersion version:
          status:
            history: [{state: Partial, version: "4.9.8"}, {state: Completed, version: "4.8.20"}]
            conditions: [{type: Failing, status: "True", reason: UpgradePreconditionCheckFailed}]
