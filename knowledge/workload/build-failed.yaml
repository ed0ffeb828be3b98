id: workload.build-failed
title: The latest build of an image has failed, or cannot start
severity: warning
confidence: likely
is: job-failed

for: BuildConfig.build.openshift.io
let:
  build: >-
    list('Build.build.openshift.io', ns(object)).filter(b, annotation(b, 'openshift.io/build-config.name') == name(object))
    .sortBy(b, int(annotation(b, 'openshift.io/build.number')))[-1]
  reason: build.status.reason
  isHeld: build.status.phase in ['New', 'Pending'] && reason != null && olderThan(build, '15m')
  pod: ref('Pod', ns(object), annotation(build, 'openshift.io/build.pod-name'))
  advice: >-
    {'FetchSourceFailed': 'Check the address of the repository, its source secret, and the proxy and authority that lead to it.',
    'PullBuilderImageFailed': 'Check that the builder image exists, and that the pull secret of the build may read it.',
    'PushImageToRegistryFailed': 'Check that the registry runs and has room, and that the push secret may write there.',
    'MissingPushSecret': 'Create the push secret that the BuildConfig names.',
    'InvalidOutputReference': 'Create the image stream that it pushes to. If that exists, the cluster lacks a running image registry.',
    'OutOfMemoryKilled': 'Raise the memory limit in the BuildConfig.',
    'BuildPodEvicted': 'Ask for the memory and ephemeral storage that the build needs in the BuildConfig.'}
when:
  - build.status.phase in ['Failed', 'Error'] || isHeld
adjust:
  - {when: "!isHeld && olderThan(first(build.status.completionTimestamp, build), '1d')", severity: info}
subjects: [object, build, pod]
cite: [build.status.logSnippet, build.status.message, reason, build.status.phase]
since: build

summary: "{{ build }} {{ isHeld ? 'cannot start' : 'failed' }} ({{ first(reason, 'no reason given') }}), so no new image was made."
explanation: >-
  A failed build is not tried again, and whatever deploys its image keeps the last good one, or waits for the first. Its reason names
  the stage that failed, and its status keeps the last lines of its log.
remedy: "{{ first(advice[reason], 'Correct what its log complains of.') }} Then build again."
commands:
  - run: oc logs {{ cli(build) }}
    note: Read the build's log
    when: "!isHeld"
  - run: oc start-build {{ name(object) }} -n {{ ns(object) }}
    note: Build again, once the cause is corrected
verify:
  run: oc get builds -n {{ ns(object) }}
  expect: The newest build is Complete.
  within: 15m
references:
  - title: Troubleshooting the Source-to-Image process
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/support/index#troubleshooting-s2i"

tests:
  base:
    objects:
      BuildConfig.build.openshift.io shop/web: {}
      Build.build.openshift.io shop/web-9:
        metadata:
          annotations: {openshift.io/build-config.name: web, openshift.io/build.number: "9", openshift.io/build.pod-name: web-9-build}
        status: {phase: Failed, reason: FetchSourceFailed, logSnippet: no route to the repository, completionTimestamp: now-1h}
  fires:
    - {name: an hour ago, severity: warning, says: [no route to the repository, source secret, oc start-build web -n shop]}
    - name: last week
      objects:
        Build.build.openshift.io shop/web-9: {status: {completionTimestamp: now-7d}}
      severity: info
    - name: nowhere to push to
      objects:
        Build.build.openshift.io shop/web-9: {status: {phase: New, reason: InvalidOutputReference, logSnippet: null, completionTimestamp: null}}
      severity: warning
      says: [cannot start, image stream]
  silent:
    - name: a later build succeeded
      objects:
        Build.build.openshift.io shop/web-10:
          metadata: {annotations: {openshift.io/build-config.name: web, openshift.io/build.number: "10"}}
          status: {phase: Complete}
    - name: cancelled
      objects:
        Build.build.openshift.io shop/web-9: {status: {phase: Cancelled, reason: CancelledBuild}}
