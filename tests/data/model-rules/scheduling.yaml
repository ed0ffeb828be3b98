# Not a rule for users: it prints the model's answers, so that its tests can hold them.
id: model.scheduling
title: A pod against every node
severity: info
confidence: possible
is: advice
for: Pod
when: ["name(object) == 'new'"]
cite: [object.metadata.name]
summary: >-
  [{{ first(whyNotPlaced(object).kind, 'fits') }}] {{ first(whyNotPlaced(object).reason, '') }}
  <{{ first(join(schedulerCounts(object).map(reason, string(schedulerCounts(object)[reason]) + ' ' + reason), ', '), '') }}>
explanation: A test.
remedy: None.

tests:
  base:
    objects:
      Node a: {metadata: {labels: {host: a, zone: east}}, status: {allocatable: {cpu: "2", memory: 4Gi, pods: "9"}}}
      Node b: {metadata: {labels: {host: b, zone: west}}, status: {allocatable: {cpu: "4", memory: 4Gi, pods: "9"}}}
      Node master:
        metadata: {labels: {host: master, zone: east, node-role.kubernetes.io/master: ""}}
        spec: {taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]}
        status: {allocatable: {cpu: "16", memory: 4Gi, pods: "9"}}
      Pod shop/new:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main}]}
        status: {phase: Pending, conditions: [{type: PodScheduled, status: "False"}]}
  fires:
    - name: requests that fill a node exactly
      objects:
        Pod shop/new: {spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}}
        Pod shop/x: {metadata: {labels: {app: web}}, spec: {nodeName: a, containers: [{name: main, resources: {requests: {cpu: 1900m}}}]}}
        Pod shop/y: {metadata: {labels: {app: web}}, spec: {nodeName: b, containers: [{name: main, resources: {requests: {cpu: 3900m}}}]}}
      says:
        - "[fits]"
        - "<1 node(s) had untolerated taint(s)>"
    - name: larger than any worker, though a master would do
      objects:
        Pod shop/new: {spec: {containers: [{name: main, resources: {requests: {cpu: "8"}}}]}}
      says:
        - "[resources]"
        - "b, offers 4 in all"
        - "<2 Insufficient cpu, 1 node(s) had untolerated taint(s)>"
    - name: a node counts once for each resource
      objects:
        Pod shop/new: {spec: {containers: [{name: main, resources: {requests: {cpu: "3", memory: 5Gi}}}]}}
      says:
        - "5Gi of memory"
        - "<1 Insufficient cpu, 2 Insufficient memory, "
    - name: a cordoned node that is too small is not blamed
      objects:
        Pod shop/new: {spec: {containers: [{name: main, resources: {requests: {cpu: "3"}}}]}}
        Node a: {spec: {unschedulable: true}}
        Pod shop/y: {metadata: {labels: {app: web}}, spec: {nodeName: b, containers: [{name: main, resources: {requests: {cpu: "2"}}}]}}
      says:
        - "[resources]"
        - "is 2 of 4, on b"
        - "1 node(s) were unschedulable"
    - name: a cordoned node that would fit is
      objects:
        Pod shop/new: {spec: {containers: [{name: main, resources: {requests: {cpu: "3"}}}]}}
        Node b: {spec: {unschedulable: true}}
      says:
        - "[cordon] only b"
    - name: a pod pinned to a full node is short of room, not of labels
      objects:
        Pod shop/new: {spec: {nodeSelector: {host: a}, containers: [{name: main, resources: {requests: {cpu: "3"}}}]}}
      says:
        - "[resources]"
        - "1 node(s) didn't match Pod's node affinity/selector"
    - name: each label exists, but not on one node
      objects:
        Pod shop/new: {spec: {nodeSelector: {host: a, zone: west}}}
      says:
        - "[selector] no one node has all of host=a and zone=west"
    - name: a toleration with another value
      objects:
        Pod shop/new: {spec: {nodeSelector: {host: a}, tolerations: [{key: team, value: red}]}}
        Node a: {spec: {taints: [{key: team, value: blue, effect: NoExecute}]}}
      says:
        - "[taint]"
        - "team=blue:NoExecute"
    - name: a DaemonSet's pod looks at its own node only
      objects:
        Pod shop/new: {spec: {containers: [{name: main, resources: {requests: {cpu: "3"}}}], affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {nodeSelectorTerms: [{matchFields: [{key: metadata.name, operator: In, values: [a]}]}]}}}}}
      says:
        - "[resources]"
        - "2 node(s) didn't satisfy plugin(s) [NodeAffinity]"
    - name: a host port is taken only for its own protocol
      objects:
        Pod shop/new: {spec: {containers: [{name: main, ports: [{hostPort: 53}]}]}}
        Pod shop/x: {metadata: {labels: {app: web}}, spec: {nodeName: a, containers: [{ports: [{hostPort: 53, protocol: TCP}]}]}}
        Pod shop/y: {metadata: {labels: {app: web}}, spec: {nodeName: b, containers: [{ports: [{hostPort: 53, protocol: UDP}]}]}}
      says:
        - "[fits]"
        - "1 node(s) didn't have free ports"
    - name: more replicas than nodes
      objects:
        Pod shop/new: {spec: {affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}}}}
        Pod shop/x: {metadata: {labels: {app: web}}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}}}}
        Pod shop/y: {metadata: {labels: {app: web}}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}}}}
      says:
        - "[anti-affinity]"
        - "<2 node(s) didn't match pod anti-affinity rules, 1 node(s) had untolerated taint(s)>"
    - name: other pods keep it away
      objects:
        Pod shop/x: {metadata: {labels: {app: db}}, spec: {nodeName: a, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}}}}
        Pod shop/y: {metadata: {labels: {app: db}}, spec: {nodeName: b, affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}}}}
      says:
        - "[others-anti-affinity]"
    - name: the first of a group may go anywhere
      objects:
        Pod shop/new: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: web}}}]}}}}
      says:
        - "[fits]"
    - name: the pod that it wants does not exist
      objects:
        Pod shop/new: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: host, labelSelector: {matchLabels: {app: cache}}}]}}}}
      says:
        - "[affinity]"
        - "app=cache"
    - name: a tainted node keeps the least count at nothing
      objects:
        Pod shop/new: {spec: {topologySpreadConstraints: [{topologyKey: host, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}
        Pod shop/x: {metadata: {labels: {app: web}}, spec: {nodeName: a}}
        Pod shop/y: {metadata: {labels: {app: web}}, spec: {nodeName: b}}
      says:
        - "[spread]"
    - name: unless taints are honoured
      objects:
        Pod shop/new: {spec: {topologySpreadConstraints: [{topologyKey: host, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}, nodeTaintsPolicy: Honor}]}}
        Pod shop/x: {metadata: {labels: {app: web}}, spec: {nodeName: a}}
        Pod shop/y: {metadata: {labels: {app: web}}, spec: {nodeName: b}}
      says:
        - "[fits]"
    - name: a key that no node has
      objects:
        Pod shop/new: {spec: {topologySpreadConstraints: [{topologyKey: rack, maxSkew: 1, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}]}}
      says:
        - "[spread-label]"
        - "2 node(s) didn't match pod topology spread constraints (missing required label)"
    - name: its volume is where it may not run
      objects:
        PersistentVolumeClaim shop/data: {spec: {volumeName: disk}, status: {phase: Bound}}
        Pod shop/new: {spec: {nodeSelector: {host: a}, volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
        PersistentVolume disk: {spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [west]}]}]}}}}
      says:
        - "[volume-affinity]"
        - "zone=west"
    - name: its volume's node is down
      objects:
        PersistentVolumeClaim shop/data: {spec: {volumeName: disk}, status: {phase: Bound}}
        Pod shop/new: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
        PersistentVolume disk: {spec: {nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [west]}]}]}}}}
        Node b: {spec: {taints: [{key: node.kubernetes.io/unreachable, effect: NoSchedule}]}}
      says:
        - "[node-state] only b"
    - name: a claim that waits for the pod finds no volume
      objects:
        Pod shop/new: {spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
        PersistentVolumeClaim shop/data: {spec: {storageClassName: local}, status: {phase: Pending}}
        StorageClass local: {provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
      says:
        - "[no-volume]"
        - "2 node(s) didn't find available persistent volumes to bind"
    - name: a gate
      objects:
        Pod shop/new: {spec: {schedulingGates: [{name: example.com/queue}]}}
      says:
        - "[gate]"
    - name: the default scheduler has not seen it
      objects:
        Pod shop/new: {status: {conditions: null}}
      says:
        - "[scheduler]"
  silent:
    - name: only another pod
      objects: {Pod shop/new: null, Pod shop/old: {}}
