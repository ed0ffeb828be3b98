format: 1
expressions:
  # An install or an update makes accounts and permissions some time after the workloads that need them.
  refusalIsYoung(owner): >-
    isManaged(owner) && (installing() || updating()) && within(owner, '10m')
    || inGrace(first(refusal(owner).firstTimestamp, refusal(owner)))
  # Whether `oc rollout restart` applies, and no operator would undo it.
  isRestartable(owner): workload(owner).kind in ['Deployment', 'DaemonSet', 'StatefulSet'] && !isManaged(owner)
  # A sentence on what was last changed in the template of a failing pod or ReplicaSet, or nothing.
  changeNote(failing): "whatChanged(failing) == null ? '' : 'Also, ' + whatChanged(failing).reason + '.'"
steps:
  retryPods(owner):
    - run: oc rollout restart {{ cli(workload(owner)) }}
      when: isRestartable(owner)
      note: Have the pods tried again now. By itself the controller can wait a quarter of an hour
  replaceStuckPod(pod, patch):
    - run: oc delete {{ cli(pod) }}
      when: patch.target.kind == 'StatefulSet'
      note: Delete the stuck pod, which a StatefulSet does not replace by itself
