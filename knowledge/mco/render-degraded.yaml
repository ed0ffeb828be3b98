id: mco.render-degraded
title: A pool's MachineConfigs cannot be merged into one
severity: error
confidence: likely
tags: [generic]
is: pool-stalled
supersedes: [generic.failing-condition]

for: MachineConfigPool
let:
  failure: condition(object, 'RenderDegraded')
  own: writtenMachineConfigs().filter(m, selects(object.spec.machineConfigSelector, m)).sortBy(m, age(m))
  # The last good rendering lists its sources, so one that is not among them is new since.
  suspects: >-
    first(own.filter(m, contains(failure, name(m))),
    own.filter(m, size(object.spec.configuration.source) > 0 && !object.spec.configuration.source.exists(s, s.name == name(m))))
when:
  - isTrue(object, 'RenderDegraded')
adjust:
  # During an update the controller refuses for a moment to render from another version's templates.
  - {when: "within(failure, '15m') && contains(failure, ['version mismatch', 'Ignoring MC', 'Ignoring controller config', 'the object has been modified'])", severity: info}
group: first(suspects[0], object)
subjects: [suspects, object]
affects: ["ref('ClusterOperator', 'machine-config')"]
cite: [failure]
since: failure

summary: >-
  No new config can be rendered for {{ object }}, so no change reaches its nodes.
  {{ size(suspects) > 0 ? 'The likely cause is in ' + brief(suspects) + '.' : '' }} {{ failure }}
explanation: >-
  The controller validates all the MachineConfigs that a pool selects and merges them. One that is not valid Ignition, with a
  relative path or a broken data URL for instance, stops the whole rendering. The nodes keep their present config and stay well,
  but an update cannot finish.
remedy: Correct or delete the MachineConfig that the error describes, which is usually the newest. Never delete a rendered one.
commands:
  - run: oc get machineconfig --sort-by .metadata.creationTimestamp
    note: List the MachineConfigs, the newest last
  - run: oc get {{ cli(suspects[0]) }} -o yaml > machineconfig.yaml
    note: Save the suspected one
  - run: oc edit {{ cli(suspects[0]) }}
    note: Correct what the error describes
warning: Once rendering works again, the pool's nodes reboot in turn.
verify:
  run: oc get machineconfigpools
  expect: No pool is degraded. If the config has changed, the nodes then update in turn.
  within: 5m
references:
  - {title: How rendering errors reach the pool, url: "https://github.com/openshift/machine-config-operator/pull/597"}

tests:
  base:
    objects:
      MachineConfigPool worker:
        spec:
          machineConfigSelector: {matchLabels: {role: worker}}
          configuration: {source: [{name: 00-worker}]}
        status:
          conditions:
            - {type: RenderDegraded, status: "True", message: "Failed to render configuration for pool worker: path not absolute"}
      MachineConfig 99-motd:
        metadata: {labels: {role: worker}}
  fires:
    - name: a new MachineConfig is not valid
      subject: MachineConfig 99-motd
      says: [path not absolute]
    - name: no MachineConfig stands out
      objects: {MachineConfig 99-motd: null}
      subject: MachineConfigPool worker
      says: [path not absolute]
    - name: a moment during an update
      objects:
        MachineConfigPool worker:
          status:
            conditions:
              - {type: RenderDegraded, status: "True", lastTransitionTime: now-1m, message: Ignoring MC 99-worker-generated-registries}
      severity: info
  silent:
    - name: only a node is degraded
      objects:
        MachineConfigPool worker:
          status: {conditions: [{type: RenderDegraded, status: "False"}, {type: NodeDegraded, status: "True"}]}
