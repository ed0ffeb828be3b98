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
remedy: Correct what its pod's log complains of, then run the Job again under a new name.
commands:
  - oc logs {{ cli(object) }}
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
  silent:
    - name: complete
      objects:
        Job shop/export: {status: {conditions: [{type: Complete, status: "True"}]}}
