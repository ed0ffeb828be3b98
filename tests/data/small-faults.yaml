# Faults of one application each, for the property tests. APP, NS and NODE stand for names, and `now-20m` for a time.
# `pod` and `deployment` are merge patches on the healthy ones, and `objects` are added. When the fault is
# repaired those go, while its events, its log and its container's last state stay.

- name: a crash on a missing setting
  pod: &crashing
    status:
      conditions: [{type: Ready, status: "False", lastTransitionTime: now-40m}]
      containerStatuses:
        - {name: main, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}
  last_state: &exited {exitCode: 1, reason: Error, startedAt: now-7m, finishedAt: now-7m}
  previous_log: 'FATAL: config key "timeout" is required'
  events: [[Pod, BackOff, Back-off restarting failed container main]]

- name: a panic
  pod: *crashing
  last_state: *exited
  previous_log: "panic: assignment to entry in nil map"

- name: a database outside the cluster does not answer
  pod: *crashing
  last_state: *exited
  previous_log: "fatal: dial tcp 203.0.113.7:5432: i/o timeout"

- name: out of memory
  pod: *crashing
  last_state: {exitCode: 137, reason: OOMKilled, startedAt: now-8m, finishedAt: now-7m}

- name: a tag that does not exist
  pod:
    status:
      phase: Pending
      conditions: [{type: Ready, status: "False", lastTransitionTime: now-40m}]
      containerStatuses:
        - name: main
          image: registry.example.com/APP:v9
          ready: false
          state: {waiting: {reason: ImagePullBackOff, message: Back-off pulling image "registry.example.com/APP:v9"}}
  events: [[Pod, Failed, 'Failed to pull image "registry.example.com/APP:v9": reading manifest v9 in registry.example.com/APP: manifest unknown']]

- name: a missing Secret
  pod:
    status:
      phase: Pending
      conditions: [{type: Ready, status: "False", lastTransitionTime: now-40m}]
      containerStatuses:
        - {name: main, ready: false, state: {waiting: {reason: CreateContainerConfigError, message: secret "APP-login" not found}}}
  events: [[Pod, Failed, 'Error: secret "APP-login" not found']]

- name: a request that fits no node
  pod:
    spec: {nodeName: null, containers: [{name: main, image: tools, resources: {requests: {cpu: "64"}}}]}
    status:
      phase: Pending
      conditions:
        - {type: PodScheduled, status: "False", reason: Unschedulable, lastTransitionTime: now-40m, message: "0/2 nodes are available: 2 Insufficient cpu."}
      containerStatuses: null
  events: [[Pod, FailedScheduling, "0/2 nodes are available: 2 Insufficient cpu."]]

- name: a failing readiness probe
  pod:
    status:
      conditions: [{type: Ready, status: "False", lastTransitionTime: now-40m}]
      containerStatuses: [{name: main, ready: false, restartCount: 0, state: {running: {startedAt: now-41m}}}]
  events: [[Pod, Unhealthy, "Readiness probe failed: HTTP probe failed with statuscode: 500"]]

- name: a missing service account
  deployment:
    status:
      conditions:
        - type: ReplicaFailure
          status: "True"
          reason: FailedCreate
          lastTransitionTime: now-40m
          message: &no-account 'pods "APP-5d8f7c9b6-" is forbidden: error looking up service account NS/APP-runner: serviceaccount "APP-runner" not found'
  has_no_pod: true
  events: [[Deployment, FailedCreate, *no-account]]

- name: a custom resource with a bad setting
  is_served: true
  objects:
    - apiVersion: example.com/v1
      kind: Widget
      metadata: {name: APP-widget, namespace: NS, creationTimestamp: now-900m}
      status: {conditions: [{type: Ready, status: "False", reason: InvalidSpec, message: the size must be even, lastTransitionTime: now-40m}]}

- name: damaged image storage on its node
  pod:
    status:
      phase: Pending
      conditions: [{type: Ready, status: "False", lastTransitionTime: now-40m}]
      containerStatuses: [{name: main, ready: false, state: {waiting: {reason: CreateContainerError, message: layer not known}}}]
  events: [[Pod, Failed, "Error: layer not known"]]
