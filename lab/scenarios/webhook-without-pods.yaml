format: 1
about: A webhook that checks every new pod has no pod of its own, and so blocks its own repair.
objects:
  Service checker: {spec: {ports: [{port: 443}]}}
  Deployment checker: {}
healthy: {Deployment checker: ready}
fault:
  - oc scale deployment/checker --replicas=0
  - wait: {EndpointSlice *: {endpoints: null}}
  - create:
      ValidatingWebhookConfiguration $NS:
        webhooks:
          - name: pods.checker.example
            admissionReviewVersions: [v1]
            sideEffects: None
            clientConfig: {service: {namespace: $NS, name: checker}}
            namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}
            rules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  - wait-until-refused: {}
  - oc scale deployment/checker --replicas=1
broken:
  Deployment checker: {status: {conditions: [{message: no endpoints available}]}}
cause: {rule: api.webhook-unanswered, subject: ValidatingWebhookConfiguration $NS, says: no endpoints, at_once: true}
fix: [oc delete, oc rollout restart]
