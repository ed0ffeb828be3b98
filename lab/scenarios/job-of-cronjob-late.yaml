format: 1
about: A run of a CronJob passes its deadline.
objects:
  CronJob backup:
    spec: {jobTemplate: {spec: {activeDeadlineSeconds: 600}}}
healthy: {CronJob backup: {}}
fault:
  - oc set image cronjob/backup app=registry.example/backup:slow
  - oc create job backup-1 --from=cronjob/backup
  - oc patch job/backup-1 -p '{"spec":{"activeDeadlineSeconds":1}}'
  - oc set image cronjob/backup app=registry.example/backup:succeeds
broken:
  Job backup-1: {status: {conditions: [{type: Failed, reason: DeadlineExceeded}]}}
cause: {rule: generic.job-failed, subject: Job backup-1, says: DeadlineExceeded, at_once: true}
fix: [oc create job]
recovered:
  Job *: {status: {conditions: [{type: Complete}]}}
