format: 1
about: A product was removed, but its webhook was not.
objects:
  Deployment portal: {}
healthy: {Deployment portal: ready}
fault:
  - create:
      MutatingWebhookConfiguration $NS:
        webhooks:
          - name: sidecar.mesh.example
            admissionReviewVersions: [v1]
            sideEffects: None
            clientConfig: {service: {namespace: $NS, name: injector}}
            namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}
            rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  - wait-until-refused: {}
  - oc scale deployment/portal --replicas=2
broken:
  Deployment portal: {status: {conditions: [{message: service "injector" not found}]}}
cause: {rule: api.webhook-orphaned, subject: MutatingWebhookConfiguration $NS, says: not found, at_once: true}
fix: [oc delete, oc rollout restart]
