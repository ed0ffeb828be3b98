format: 1
about: A Service selects a label that its pods do not have.
objects:
  Deployment profile: {}
  Service profile: {}
healthy:
  Deployment profile: ready
  EndpointSlice *: {endpoints: [{conditions: {ready: true}, targetRef: {name: profile}}]}
fault:
  - oc set selector service/profile app=profiles
broken:
  EndpointSlice *: {metadata: {name: profile}, endpoints: null}
cause: {rule: traffic.selector-matches-no-pod, subject: Service profile, says: profiles}
fix: [oc patch]
