id: olm.bundle-unpack-failed
title: An operator's bundle could not be unpacked
severity: error
confidence: likely
is: install-failing
supersedes: [olm.installplan-step-failed, olm.installplan-stuck, olm.subscription-failing, generic.job-failed]

for: Subscription
let:
  plan: planOf(object)
  lookup: first(plan.status.bundleLookups.find(b, b.conditions.exists(c, c.type == 'BundleLookupFailed')), plan.status.bundleLookups[0])
  failure: >-
    first(object.status.conditions.find(c, c.type == 'BundleUnpackFailed' && c.status == 'True'),
    plan.status.conditions.find(c, c.contains('undle unpacking failed')),
    object.status.conditions.find(c, c.status == 'True' && c.contains('undle unpacking failed')))
  home: first(lookup.catalogSourceRef['namespace'], object.spec.sourceNamespace)
  failed: >-
    ifCollected(list('Job', home)).filter(j, isTrue(j, 'Failed')).sortBy(j, age(j))
    .flatMap(j, j.spec.template.spec.initContainers.filter(c, c.name == 'pull').map(c, {'job': j, 'image': c.image}))
  # From 4.14 there is no plan yet to name the image, so it is told by the package's name, or by being the only one.
  attempt: >-
    lookup != null ? failed.find(a, a.image == lookup.path)
    : first(failed.find(a, a.image.contains(replace(object.spec.name, '-operator', ''))), size(distinct(failed.map(a, a.image))) == 1 ? failed[0] : null)
  job: attempt.job
  image: first(lookup.path, attempt.image)
  # The Job deletes its pod at the deadline, and only the pod's events remain.
  pulls: >-
    ifCollected(list('Event', home)).filter(e, e.reason == 'Failed' && e.startsWith('Failed to pull image')
    && (image != null ? e.contains(image) : matches(e.involvedObject.name, '^[0-9a-f]{58}'))).sortBy(e, age(e))
  answer: >-
    capture(pulls[0], r'manifest unknown|name unknown|unable to retrieve auth token|unauthorized|x509: [\w ]+|no such host|i/o timeout|connection refused|toomanyrequests')
  cause: >-
    first(pulls[0], warnings(job).find(e, e.reason == 'FailedCreate'),
    ifCollected(pods(job)).map(p, ifCollected(lastWords(p))).find(l, l != null))
  quota: capture(cause, r'(?:exceeded|failed) quota. ([\w.-]*\w)')
  isRefused: cause.reason == 'FailedCreate'
  isTooLarge: cause.contains('bigger than total allowed limit')
when:
  - failure != null
adjust:
  - {when: cause != null, confidence: proven}
group: "quota != null ? [home, quota] : first(job, plan, ns(object))"
subjects: [job, "ref('ResourceQuota', home, quota)", "plan.status.phase == 'Complete' ? null : plan", object]
echoes: ['undle unpacking failed']
cite: [cause, "first(failure.message, failure.reason)", image]
since: first(job, failure)

summary: >-
  {{ object.spec.name }} cannot be {{ object.status.installedCSV == null ? 'installed' : 'upgraded' }} in {{ ns(object) }}: the Job that
  unpacks its operator bundle failed{{ quota != null ? ', because the ResourceQuota ' + quota + ' in ' + home + ' refused its pod'
  : isRefused ? ', because its pod was refused' : isTooLarge ? ', because the operator bundle is larger than the 1 MiB that a ConfigMap holds'
  : size(pulls) == 0 ? '' : pulls[0].contains('Mirrors also failed')
  ? ', because neither the mirror nor the source registry serves the operator bundle image' : ', because the operator bundle image cannot be pulled' }}{{ answer == null ? '' : ' (' + answer + ')' }}.
  {{ quota != null && size(siblings) > 1 ? 'It holds up ' + plural(siblings, 'Subscription') + ': ' + brief(siblings) + '.' : '' }}
  {{ cause == null ? 'The reason is no longer in the data; most often the operator bundle image could not be pulled.' : '' }}
explanation: >-
  OLM runs a Job in the catalog's namespace that pulls the operator bundle image and copies its manifests into a ConfigMap. The Job has ten
  minutes. Once it has failed, OLM keeps it and does not try again, even when the cause has gone. Bundle images are apart from the
  catalog image, so they need their own place in a mirror and in the pull secret.
versions: A failed InstallPlan up to 4.13; the Subscription's BundleUnpackFailed condition from 4.14.
remedy: >-
  {{ quota != null ? 'Raise or remove that quota.' : isRefused ? 'Lift what refuses the pod, as quoted.'
  : isTooLarge ? "Choose another version, or ask the operator's maker for a smaller operator bundle."
  : 'Make sure that a node can pull the operator bundle image and that pods can start in ' + first(home, 'the namespace of the catalog') + '.' }}
  Then delete the failed Job and the ConfigMap of the same name. If an InstallPlan has failed too, save the Subscription, delete it with its
  CSV and the plan, and create it again.
commands:
  - run: oc image info {{ image }}
    when: "!isRefused && !isTooLarge"
    note: Check that the image can be read
  - run: oc describe resourcequota {{ quota }} -n {{ home }}
    note: See what the quota allows
  - run: "oc delete job,configmap {{ quota != null ? failed.map(a, name(a.job)) : name(job) }} -n {{ home }}"
    note: Delete the failed Job and its ConfigMap, only once the cause has gone
  - {use: "reinstallOperator([object], csvNames([object]), plan)", when: plan.status.phase == 'Failed'}
warning: >-
  {{ plan.status.phase == 'Failed' && object.status.installedCSV != null ? "The operator is down until it is installed again, and may
  then jump to the head of its channel, so check the product's upgrade rules first. Its CRDs and resources stay." : '' }}
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: Red Hat's article on bundle unpacking that fails with DeadlineExceeded
    url: https://access.redhat.com/solutions/6459071

tests:
  base:
    objects:
      Subscription kv/kv:
        spec: {name: kv-operator, sourceNamespace: olm}
        status:
          conditions:
            - {type: BundleUnpackFailed, status: "True", message: "bundle unpacking failed. Reason: DeadlineExceeded"}
      Job olm/0a1b:
        spec: {template: {spec: {initContainers: [{name: pull, image: example.com/kv-bundle}]}}}
        status: {conditions: [{type: Failed, status: "True"}]}
  fires:
    - name: the pod's event gives the cause
      objects:
        Event olm/pull: {reason: Failed, message: 'Failed to pull image "example.com/kv-bundle": manifest unknown', lastTimestamp: now-1h}
      says: [cannot be pulled (manifest unknown), "oc delete job,configmap 0a1b -n olm"]
      confidence: proven
    - name: a quota refused the pod
      objects:
        Event olm/refused:
          involvedObject: {apiVersion: batch/v1, kind: Job, namespace: olm, name: 0a1b}
          type: Warning
          reason: FailedCreate
          lastTimestamp: now-1h
          message: 'Error creating: pods "0a1b-x" is forbidden: exceeded quota: few-pods, requested: pods=1'
      says: [ResourceQuota few-pods in olm, Raise or remove]
      confidence: proven
    - name: the bundle is too large
      objects:
        Pod olm/0a1b-x: {metadata: {ownerReferences: [{apiVersion: batch/v1, kind: Job, name: 0a1b}]}, status: {phase: Failed}}
      logs:
        olm/0a1b-x/extract: "Error: error loading manifests from directory: file crd.yaml bigger than total allowed limit"
      says: [a smaller operator bundle]
      confidence: proven
    - name: a failed plan, and nothing of the Job
      objects:
        Job olm/0a1b: null
        Subscription kv/kv: {status: {conditions: null, installPlanRef: {name: install-1}}}
        InstallPlan kv/install-1:
          status: {phase: Failed, conditions: [{type: Installed, status: "False", message: "Bundle unpacking failed. Reason: DeadlineExceeded"}]}
      subject: InstallPlan kv/install-1
      confidence: likely
  silent:
    - name: still unpacking, beside an old failed Job
      objects:
        Subscription kv/kv: {status: {conditions: [{type: BundleUnpacking, status: "True", reason: UnpackingInProgress}]}}
