id: generic.cronjob-failing
title: A CronJob's latest run did not succeed
severity: warning
confidence: possible
is: job-failed

for: CronJob
let:
  scheduled: object.status.lastScheduleTime
  succeeded: object.status.lastSuccessfulTime
when:
  - time(succeeded) < time(scheduled)
  - object.status.active == null && object.spec.suspend != true
  # A Job that was collected says more, and has rules of its own.
  - size(owned(object)) == 0
adjust:
  - {when: "within(scheduled, '3m')", severity: info}
cite: [scheduled, succeeded]
since: scheduled

summary: "{{ object }} last started a Job at {{ time(scheduled) }}, and has not succeeded since {{ time(succeeded) }}."
explanation: >-
  A CronJob records when it last started a Job and when one last succeeded. If the start is the later and no Job is
  running, that Job failed or was deleted. The Job itself is not in the bundle, so the reason is unknown.
remedy: Read the log of its latest Job, or run it once by hand.
commands:
  - run: oc get jobs -n {{ ns(object) }} --sort-by .metadata.creationTimestamp
    note: List the Jobs, the newest last
verify:
  run: oc get {{ cli(object) }} -o jsonpath='{.status.lastSuccessfulTime}'
  expect: After the next run, it prints the time of that run.
  within: 0s
collect:
  - run: oc adm inspect ns/{{ ns(object) }}
    note: The Jobs and their logs were not gathered, and they say why it fails
references:
  - {title: CronJob, url: "https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/"}

tests:
  base:
    objects:
      CronJob shop/export: {status: {lastScheduleTime: now-1h, lastSuccessfulTime: now-2h}}
  fires:
    - {name: the last run failed, says: [has not succeeded since], severity: warning}
    - name: it has only just been started
      objects: {CronJob shop/export: {status: {lastScheduleTime: now-1m}}}
      severity: info
  silent:
    - name: the last run succeeded
      objects: {CronJob shop/export: {status: {lastSuccessfulTime: now-59m}}}
    - name: it is still running
      objects: {CronJob shop/export: {status: {active: [{name: export-1}]}}}
    - name: its Job was collected
      objects:
        Job shop/export-1: {metadata: {ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: export}]}}
