format: 1
about: A new image comes from a registry that an admission policy forbids.
objects:
  ValidatingAdmissionPolicy $NS:
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
        namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}
      validations:
        - expression: object.spec.containers.all(c, c.image.startsWith('registry.example/'))
          message: images must come from registry.example
  ValidatingAdmissionPolicyBinding $NS:
    spec: {policyName: $NS, validationActions: [Deny]}
  Deployment chat: {}
healthy: {Deployment chat: ready}
fault:
  - wait-until-refused: {container: {image: "elsewhere.example/chat:2"}}
  - oc set image deployment/chat app=elsewhere.example/chat:2
broken:
  Deployment chat: {status: {conditions: [{message: denied request}]}}
cause: {rule: generic.pods-refused, subject: Deployment chat, says: images must come from}
fix: [oc patch, oc rollout restart]
