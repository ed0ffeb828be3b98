id: registry.pruner-failed
title: The image pruner's job failed, which degrades the registry's operator
severity: error
confidence: likely
is: job-failed

for: ClusterOperator
logs:
  malformed: {pattern: ': invalid [\w ]+ reference (?<image>"[^"]*")', namespace: openshift-image-registry, pod: image-pruner-*}
let:
  report: condition(object, 'Degraded')
  job: ifCollected(list('Job', 'openshift-image-registry')).filter(j, name(j).startsWith('image-pruner') && isTrue(j, 'Failed')).sortBy(j, time(j))[-1]
  pod: ifCollected(pods(job)).sortBy(p, time(p))[-1]
  words: first(containers(pod)[0].state.terminated.message, lastWords(pod), lastLine(pod))
  references: ifCollected(hits(malformed, pod))
when:
  - name(object) == 'image-registry' && report.status == 'True' && report.contains('ImagePrunerDegraded')
adjust:
  - {when: size(references) > 0, confidence: proven}
subjects: [job, "ref('ImagePruner.imageregistry.operator.openshift.io', 'cluster')", pod, object]
cite: [references.take(2), words, "errors(pod).take(2)", report]

summary: >-
  The last run of the image pruner failed, and the image-registry operator stays degraded until one succeeds.
  {{ size(references) > 0 ? 'It stopped at the malformed image reference ' + references[0].image + '.' : '' }}
explanation: >-
  The pruner runs once a day. It stops at a workload with a malformed image reference, and fails when the registry or the API
  is away or it runs out of memory. The registry itself still serves, but the degraded operator holds up a cluster update.
remedy: >-
  Correct what the job's log names, or have it pass over invalid references. Then delete the failed jobs, which clears the condition.
commands:
  - run: oc logs {{ cli(job) }}
    note: Read why the job failed
  - run: oc patch imagepruner cluster --type merge -p '{"spec":{"ignoreInvalidImageReferences":true}}'
    note: Pass over invalid image references, only if the log names some
  - run: oc delete jobs -n openshift-image-registry -l created-by=image-pruner --field-selector status.successful=0
    note: Delete the jobs that did not succeed, which clears the condition
warning: An image that only an invalid reference points at can then be pruned.
verify:
  run: oc get clusteroperator image-registry
  expect: AVAILABLE is True and DEGRADED is False.
  within: 10m
references:
  - title: ImagePrunerDegraded
    url: https://access.redhat.com/solutions/5370391

tests:
  base:
    objects:
      Job openshift-image-registry/image-pruner-1: {status: {conditions: [{type: Failed, status: "True"}]}}
      ClusterOperator image-registry:
        status: {conditions: [{type: Degraded, status: "True", message: "ImagePrunerDegraded: Job has reached the specified backoff limit"}]}
  fires:
    - name: the last run failed
      subject: Job openshift-image-registry/image-pruner-1
    - name: its log names the object
      objects:
        Pod openshift-image-registry/image-pruner-1-a:
          metadata: {ownerReferences: [{apiVersion: batch/v1, kind: Job, name: image-pruner-1}]}
      logs:
        openshift-image-registry/image-pruner-1-a/image-pruner: '  Pod[shop/web]: invalid container image reference "web ": invalid reference format'
      says: ["Pod[shop/web]", 'malformed image reference "web "']
      confidence: proven
  silent:
    - name: a later run succeeded
      objects:
        ClusterOperator image-registry: {status: {conditions: [{type: Degraded, status: "False"}]}}
