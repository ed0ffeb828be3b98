# One more of each kind, as a template of `n` and `failing`. `head` gives an object's metadata and `state` a condition.
pods of one owner: |
  {{ pod("web-1-" ~ n, "web", "ReplicaSet", "web-1", failing) }}
unplaced pods: |
  {{ head("v1", "Pod", "waiting-" ~ n) }}
  spec: {containers: [{name: main, resources: {requests: {cpu: "{{ 100 + n }}"}}}]}
  status: {phase: {{ "Pending" if failing else "Succeeded" }}, {{ state("PodScheduled", not failing, "Unschedulable") }}}
Deployments: |
  {{ workload("app-" ~ n, failing) }}
  {{ pod("app-" ~ n ~ "-1-a", "app-" ~ n, "ReplicaSet", "app-" ~ n ~ "-1", failing) }}
ReplicaSets of one owner: |
  {{ head("apps/v1", "ReplicaSet", "web-old-" ~ n, "Deployment", "web") }}
  spec: {replicas: {{ failing | int }}, template: {spec: {containers: [{name: main, image: "web:{{ n }}"}]}}}
  status: { {{ state("ReplicaFailure", failing, "FailedCreate") }} }
revisions with a pod each: |
  {{ head("apps/v1", "ReplicaSet", "web-" ~ word, "Deployment", "web") }}
  spec: {replicas: 1, template: {spec: {containers: [{name: main, image: "web:1"}]}}}
  {{ pod("web-" ~ word ~ "-x", "web, pod-template-hash: " ~ word, "ReplicaSet", "web-" ~ word, failing) }}
Jobs of one owner: |
  {{ head("batch/v1", "Job", "nightly-" ~ n, "CronJob", "nightly") }}
  status: { {{ state("Failed" if failing else "Complete", true, "BackoffLimitExceeded") }} }
events of one pod: |
  {{ head("v1", "Event", "event-" ~ n) }}
  involvedObject: {apiVersion: v1, kind: Pod, namespace: shop, name: web-1-0, uid: Pod-web-1-0}
  type: {{ "Warning" if failing else "Normal" }}
  reason: {{ "FailedMount" if failing else "Pulled" }}
  message: volume {{ word }} is not ready
  count: 30
  firstTimestamp: "2025-03-12T07:12:00Z"
  lastTimestamp: "2025-03-12T09:59:00Z"
Services: |
  {{ head("v1", "Service", "web-" ~ n) }}
  spec: {selector: {app: {{ word if failing else "web" }}}, ports: [{port: 80, targetPort: 8080}]}
  {{ head("v1", "Endpoints", "web-" ~ n) }}
Routes: |
  {{ head("route.openshift.io/v1", "Route", "route-" ~ n) }}
  spec: {host: {{ word }}.example.com, to: {kind: Service, name: {{ word if failing else "web-0" }}}}
NetworkPolicies: |
  {{ head("networking.k8s.io/v1", "NetworkPolicy", "policy-" ~ n) }}
  spec: {podSelector: {matchLabels: {app: app-{{ n }}}}, policyTypes: [Ingress], ingress: [{{ "" if failing else "{}" }}]}
budgets: |
  {{ head("policy/v1", "PodDisruptionBudget", "budget-" ~ n) }}
  spec: {minAvailable: 1, selector: {matchLabels: {app: app-{{ n }}}}}
  status: {expectedPods: 2, disruptionsAllowed: {{ (not failing) | int }}}
ConfigMaps: |
  {{ head("v1", "ConfigMap", "settings-" ~ n) }}
  data: {url: "http://{{ word if failing else "web-0" }}.shop.svc"}
Secrets: |
  {{ head("v1", "Secret", "login-" ~ n) }}
  stringData: {password: {{ word }}{{ n }}}
claims: |
  {{ head("v1", "PersistentVolumeClaim", "claim-" ~ n) }}
  spec: {storageClassName: "", accessModes: [ReadWriteOnce], resources: {requests: {storage: {{ 2 + n }}Gi}}}
  status: {phase: {{ "Pending" if failing else "Bound" }}}
volumes: |
  {{ head("v1", "PersistentVolume", "volume-" ~ n, namespace=none) }}
  spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}}
  status: {phase: {{ "Failed" if failing else "Available" }}}
nodes: |
  {{ head("v1", "Node", "worker-" ~ n, namespace=none) }}
  status: {allocatable: {cpu: "8", memory: 32Gi, pods: "250"}, {{ state("Ready", not failing, "KubeletNotReady") }}}
Machines of one owner: |
  {{ head("machine.openshift.io/v1beta1", "Machine", "worker-" ~ n, "MachineSet", "worker", "openshift-machine-api") }}
  status: {phase: {{ "Failed" if failing else "Running" }}, nodeRef: {kind: Node, name: worker-{{ n % 3 }}}}
signing requests: |
  {{ head("certificates.k8s.io/v1", "CertificateSigningRequest", "csr-" ~ n, namespace=none) }}
  spec: {signerName: kubernetes.io/kubelet-serving, username: "system:node:worker-{{ n % 3 }}"}
  status: { {{ "" if failing else state("Approved", true, "NodeCSRApprove") }} }
role bindings: |
  {{ head("rbac.authorization.k8s.io/v1", "RoleBinding", "binding-" ~ n) }}
  roleRef: {kind: Role, name: {{ word if failing else "view" }}}
  subjects: [{kind: ServiceAccount, name: default, namespace: shop}]
operators: |
  {{ head("operators.coreos.com/v1alpha1", "ClusterServiceVersion", word ~ ".v1.0.0") }}
  spec: {version: 1.0.0}
  status: {phase: {{ "Failed" if failing else "Succeeded" }}, lastTransitionTime: "2025-03-12T07:12:00Z"}
  {{ head("operators.coreos.com/v1alpha1", "Subscription", word) }}
  spec: {name: {{ word }}, source: catalog, sourceNamespace: shop}
  status: {state: AtLatestKnown, currentCSV: {{ word }}.v1.0.0, installedCSV: {{ word }}.v1.0.0}
InstallPlans: |
  {{ head("operators.coreos.com/v1alpha1", "InstallPlan", "install-" ~ n) }}
  spec: {clusterServiceVersionNames: [{{ word }}.v1.0.0]}
  status: {phase: {{ "Failed" if failing else "Complete" }}, {{ state("Installed", not failing, "InstallComponentFailed") }}}
custom resources of one owner: |
  {{ head("example.com/v1", "Widget", "widget-" ~ n, "Deployment", "web") }}
  status: { {{ state("Ready", not failing, "ReconcileFailed") }} }
