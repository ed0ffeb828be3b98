format: 1
about: A StatefulSet and a DaemonSet each replace their first pod.
objects:
  StatefulSet store: {spec: {replicas: 2}}
  DaemonSet collector: {}
healthy: {StatefulSet store: ready, DaemonSet collector: ready}
fault:
  - oc set image statefulset/store daemonset/collector app=registry.example/app:slow
broken:
  Pod store-1: {status: {containerStatuses: [{image: slow}]}}
  Pod *: {metadata: {name: collector}, status: {containerStatuses: [{image: slow}]}}
