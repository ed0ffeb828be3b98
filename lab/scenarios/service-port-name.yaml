format: 1
about: A Service forwards to a port name that its pods do not have.
objects:
  Deployment basket: {container: {ports: [{name: http, containerPort: 8080}]}}
  Service basket: {spec: {ports: [{port: 80, targetPort: http}]}}
healthy:
  Deployment basket: ready
  EndpointSlice *: {ports: [{port: 8080}]}
fault:
  - oc patch service/basket -p '{"spec":{"ports":[{"port":80,"targetPort":"web"}]}}'
broken:
  EndpointSlice *: {metadata: {name: basket}, ports: null}
cause: {rule: traffic.port-not-served, subject: Service basket, says: web}
fix: [oc patch]
