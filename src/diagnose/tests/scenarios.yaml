- given:
    name: an outage explains a crash on a failed call, but no other crash and nothing that has recovered
    objects:
      IngressController openshift-ingress-operator/default:
        status: {conditions: [{type: Available, status: "False", message: no router, lastTransitionTime: now-2h}]}
      Pod openshift-console/console: &crashing
        status: &looping
          phase: Running
          containerStatuses: [{name: main, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
      Pod openshift-monitoring/exporter: *crashing
      Pod openshift-monitoring/reloader:
        status:
          phase: Running
          containerStatuses:
            - {name: main, ready: true, restartCount: 1, lastState: {terminated: {reason: OOMKilled, finishedAt: now-1h}}}
    logs:
      openshift-console/console/main/previous: "fatal: dial tcp 10.0.0.9:443: i/o timeout"
      openshift-monitoring/exporter/main/previous: "panic: assignment to entry in nil map"
  forest: |
    error IngressController openshift-ingress-operator/default
      error Pod openshift-console/console
    error Pod openshift-monitoring/exporter
    info Pod openshift-monitoring/reloader

- given:
    name: one error in two workloads is one finding, and an application with it stays apart
    objects:
      Pod openshift-dns/a: *crashing
      Pod openshift-multus/b: *crashing
      Pod shop/c: *crashing
    logs:
      openshift-dns/a/main/previous: &shared "fatal: cannot start: the kernel lacks the module that the socket filter needs"
      openshift-multus/b/main/previous: *shared
      shop/c/main/previous: *shared
  forest: |
    error Pod openshift-dns/a
    warning Pod shop/c

- given:
    name: a pod started by hand is no platform fault, wherever it runs
    objects:
      Pod openshift-ingress/tcpdump:
        spec: {containers: [{name: main, image: tools}]}
        status:
          containerStatuses: [{name: main, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}}]
  forest: |
    warning Pod openshift-ingress/tcpdump

- given:
    name: a crash in the first minutes of an install is a note
    objects:
      ClusterVersion version: {status: {history: [{state: Partial, version: 4.18.1, startedTime: now-12m}]}}
      Pod openshift-console/console: *crashing
  forest: |
    info Pod openshift-console/console

- given:
    name: an hour into the install it is an error
    objects:
      ClusterVersion version: {status: {history: [{state: Partial, version: 4.18.1, startedTime: now-1h}]}}
      Pod openshift-console/console: *crashing
  forest: |
    error Pod openshift-console/console

- given:
    name: a resource that fails because its part does is the effect
    objects:
      Widget.example.com openshift-storage/whole:
        status: {conditions: [{type: Degraded, status: "True", message: a part is unwell, lastTransitionTime: now-2h}]}
      Part.example.com openshift-storage/part:
        metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: Widget, name: whole}]}
        status: {conditions: [{type: Degraded, status: "True", message: it is bent, lastTransitionTime: now-2h}]}
  forest: |
    error Part openshift-storage/part
      error Widget openshift-storage/whole

- given:
    name: a node that went down long after a pod did is not its cause
    objects:
      Node master-0: {metadata: {labels: {node-role.kubernetes.io/master: ""}}, status: {conditions: [{type: Ready, status: "True"}]}}
      Node worker-0: {status: {conditions: [{type: Ready, status: "True"}]}}
      Node worker-1: {status: {conditions: [{type: Ready, status: Unknown, lastTransitionTime: now-1h}]}}
      Pod shop/since-then:
        spec: {nodeName: worker-1}
        status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: now-1h}]}
      Pod shop/since-last-week:
        spec: {nodeName: worker-1}
        status: {phase: Running, conditions: [{type: Ready, status: "False", lastTransitionTime: now-7d}]}
  forest: |
    error Node worker-1
      warning Pod shop/since-then
    warning Pod shop/since-last-week

- given:
    name: applications that run out of memory stay apart, whatever else both have logged
    objects:
      Pod shop/web: &starved
        status:
          phase: Running
          containerStatuses:
            - {name: main, ready: false, restartCount: 9, state: {waiting: {reason: CrashLoopBackOff}}, lastState: {terminated: {reason: OOMKilled, finishedAt: now-2m}}}
      Pod bank/web: *starved
    logs:
      shop/web/main/previous: *shared
      bank/web/main/previous: *shared
  forest: |
    warning Pod bank/web
    warning Pod shop/web

- given:
    name: a node that turns pods down does not explain one that ran on it
    objects:
      Node worker-1:
        metadata: {labels: {kubevirt.io/schedulable: "true"}}
        status: {allocatable: {devices.kubevirt.io/kvm: "0"}, conditions: [{type: Ready, status: "True"}]}
      VirtualMachineInstance.kubevirt.io vms/db:
        status: {conditions: [{type: PodScheduled, status: "False", message: 1 Insufficient devices.kubevirt.io/kvm}]}
      Job shop/export: {status: {conditions: [{type: Failed, status: "True", lastTransitionTime: now-1h}]}}
      Pod shop/export-a:
        metadata: {ownerReferences: [{apiVersion: batch/v1, kind: Job, name: export}]}
        spec: {nodeName: worker-1}
        status: {phase: Failed}
  rules: [virt.no-kvm]
  forest: |
    error Node worker-1
    warning Job shop/export

- given:
    name: a damaged node explains a crash that a host can cause, and no other
    objects:
      Node worker-1: {status: {conditions: [{type: Ready, status: "True"}]}}
      Pod shop/new:
        spec: {nodeName: worker-1}
        status:
          phase: Pending
          containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerError, message: layer not known}}}]
      Pod shop/buggy: {spec: {nodeName: worker-1}, status: *looping}
      Pod shop/truncated: {spec: {nodeName: worker-1}, status: *looping}
    logs:
      shop/buggy/main/previous: "panic: assignment to entry in nil map"
      shop/truncated/main/previous: "exec /usr/bin/server: exec format error"
  rules: [node.container-storage-corrupt]
  forest: |
    error Node worker-1
      warning Pod shop/truncated
    warning Pod shop/buggy

- given:
    name: an operator that lost its account crashes for that reason
    objects:
      ClusterServiceVersion kv/kv.v2:
        spec: {install: {spec: {deployments: [{name: kv}]}}}
        status: {phase: Pending, reason: RequirementsNotMet, requirementStatus: [{kind: ServiceAccount, name: kv, status: NotPresent}]}
      Deployment kv/kv: {spec: {replicas: 0}}
      Pod kv/kv-a:
        metadata: {ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: kv}]}
        status: *looping
  rules: [olm.requirements-not-met]
  forest: |
    error ClusterServiceVersion kv/kv.v2
      error Deployment kv/kv

- given:
    name: an application that lacks its Secret comes before a mere risk to the cluster
    objects:
      Pod shop/web:
        spec: {nodeName: worker-1}
        status:
          phase: Pending
          containerStatuses: [{name: main, state: {waiting: {reason: CreateContainerConfigError, message: secret "db" not found}}}]
    alerts: [{alertname: SomethingIsOff, severity: warning, namespace: openshift-etcd}]
  rules: [workload.config-missing]
  forest: |
    warning Pod shop/web
    warning Namespace openshift-etcd
