format: 1
about: A Job's pod fails, and the Job gives up.
objects:
  Job migrate-1: {}
healthy:
  Job migrate-1: {status: {conditions: [{type: Complete}]}}
fault:
  - create:
      Job migrate-2:
        spec: {backoffLimit: 0}
        container: {image: "registry.example/migrate:fails"}
broken:
  Job migrate-2: {status: {conditions: [{type: Failed, reason: BackoffLimitExceeded}]}}
cause: {rule: generic.job-failed, subject: Job migrate-2, says: BackoffLimitExceeded, at_once: true}
by_hand:
  - oc delete job/migrate-2
  - create: {Job migrate-2: {}}
recovered:
  Job migrate-2: {status: {conditions: [{type: Complete}]}}
