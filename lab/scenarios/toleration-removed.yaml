format: 1
about: A pod may only run on the infra node, and no longer tolerates its taint.
objects:
  Deployment proxy:
    pod:
      nodeSelector: {node-role.kubernetes.io/infra: ""}
      tolerations: [{key: dedicated, value: infra}]
healthy: {Deployment proxy: ready}
fault:
  - oc patch deployment/proxy -p '{"spec":{"template":{"spec":{"tolerations":null}}}}'
broken:
  Pod *: {status: {conditions: [{message: untolerated taint}]}}
cause: {rule: generic.unschedulable, subject: Deployment proxy, says: dedicated}
fix: [oc patch]
