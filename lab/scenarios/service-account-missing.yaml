format: 1
about: A workload's service account is deleted.
objects:
  ServiceAccount mailer: {}
  Deployment mailer: {pod: {serviceAccountName: mailer}}
healthy: {Deployment mailer: ready}
fault:
  - oc delete serviceaccount/mailer
  - wait-until-refused: {pod: {serviceAccountName: mailer}}
  - oc scale deployment/mailer --replicas=2
broken:
  Deployment mailer: {status: {conditions: [{message: serviceaccount "mailer" not found}]}}
cause: {rule: workload.service-account-missing, subject: Deployment mailer, says: mailer}
fix: [oc create serviceaccount, oc rollout restart]
