id: generic.job-failed
title: A Job has failed
severity: warning
confidence: possible
is: job-failed

for: Job
let:
  failure: condition(object, 'Failed')
  schedule: owners(object).find(o, o.kind == 'CronJob')
  pod: pods(object).sortBy(p, time(p))[-1]
  words: first(lastWords(pod), lastLine(pod))
when:
  - failure.status == 'True'
adjust:
  - {when: "olderThan(failure, '1d')", severity: info}
  - {when: time(schedule.status.lastSuccessfulTime) > time(failure), severity: info}
  - {when: "owned(schedule).exists(job, isTrue(job, 'Complete') && time(job) > time(object))", severity: info}
group: first(schedule, object)
subjects: [object, schedule, pod]
cite: [words, failure]

summary: "{{ object }} failed{{ age(failure) > 0 ? ' ' + ago(failure) + ' ago' : '' }} ({{ first(failure.reason, 'no reason given') }})."
explanation: >-
  The Job used up its retries or its deadline, and is not tried again. Its alert fires until it is deleted, even after
  a later run has succeeded.
remedy: >-
  Correct what its pod's log or its condition complains of, then {{ schedule == null ? 'delete the Job and create it again' : 'run the Job again' }}.
commands:
  - run: oc logs {{ cli(object) }}
    # With no pod, this waits for one and fails.
    when: pod != null
    note: Read its pod's log
  - run: oc create job {{ name(object) + '-again' }} --from={{ 'cronjob/' + name(schedule) }} -n {{ ns(object) }}
    note: Once that is corrected, run it again without waiting for the schedule
verify:
  run: oc get jobs -n {{ ns(object) }}
  expect: The new Job is Complete, once it has run.
  within: 0s
references:
  - title: Runbook for KubeJobFailed
    url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/KubeJobFailed.md

tests:
  base:
    objects:
      Job shop/export:
        status: {conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, lastTransitionTime: now-2h}]}
  fires:
    - {name: today, severity: warning, says: [BackoffLimitExceeded]}
    - name: over a day ago
      severity: info
      objects:
        Job shop/export:
          status: {conditions: [{type: Failed, status: "True", lastTransitionTime: now-2d}]}
    - name: its CronJob has succeeded since
      objects:
        Job shop/export:
          metadata: {ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: export}]}
        CronJob shop/export: {status: {lastSuccessfulTime: now-1h}}
      severity: info
    - name: a later Job of its CronJob is complete
      objects:
        Job shop/export:
          metadata: {ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: export}]}
        CronJob shop/export: {}
        Job shop/export-2:
          metadata: {creationTimestamp: now-1h, ownerReferences: [{apiVersion: batch/v1, kind: CronJob, name: export}]}
          status: {conditions: [{type: Complete, status: "True"}]}
      severity: info
  silent:
    - name: complete
      objects:
        Job shop/export: {status: {conditions: [{type: Complete, status: "True"}]}}
