id: image.pull-denied
title: A registry refuses the credentials for an image
severity: error
confidence: proven
is: image-pull

for: Pod
each: waitingForImage(object)
let:
  attempts: failedPulls(object, item)
  error: >-
    ([item.state.waiting.message] + attempts).find(e, e.contains(['unable to retrieve auth token', 'unauthorized: ',
    'authentication required', 'access to the resource is denied', 'access to the requested resource is not authorized',
    'no basic auth credentials', '401 Unauthorized', '401 (Unauthorized)', '403 (Forbidden)', ': denied: ', 'pull access denied', '403 Forbidden']))
  registry: registryOf(item)
  isInternal: registry.startsWith('image-registry.openshift-image-registry')
  ownSecrets: object.spec.imagePullSecrets.filter(s, !s.name.contains('-dockercfg-')).map(s, ref('Secret', ns(object), s.name))
  usesGlobal: isManaged(object) && !isInternal && size(ownSecrets) == 0
when:
  - error != null && !error.contains('Mirrors also failed')
group: "[registry, isManaged(object) ? 'platform' : ns(object)]"
subjects:
  - workload(object)
  - "usesGlobal ? ref('Secret', 'openshift-config', 'pull-secret') : ownSecrets"
  - object
cite: [error, item.state.waiting.reason]
since: time(object)

summary: >-
  {{ registry }} refuses the login for {{ item.image }}, so {{ brief(distinct(siblings.map(p, workload(p)))) }} cannot start.
  {{ usesGlobal ? 'The global pull secret has no valid entry for it.' : 'Some registries also answer so when the repository does not exist.' }}
explanation: >-
  A node pulls with the pod's own pull secrets and with the global one, openshift-config/pull-secret. The pull is refused
  when none has an entry for the registry, when the token has expired or was revoked, or when the global secret was
  replaced instead of merged. Pods whose image is already on their node keep running, so the fault shows gradually.
remedy: >-
  {{ isInternal ? 'Check that the image stream exists, and let the service account pull from its project.'
  : usesGlobal ? 'Merge valid credentials for ' + registry + ' into the global pull secret.'
  : 'Check the name of the image, then give the pod a pull secret that is valid for ' + registry + '.' }}
  {{ workload(object).kind == 'CatalogSource' ? 'If the cluster is not entitled to a default catalog, disable it in OperatorHub cluster instead.' : '' }}
commands:
  - run: oc extract secret/pull-secret -n openshift-config --to=.
    when: usesGlobal
    note: Save the global pull secret as .dockerconfigjson, and keep the file private
  - run: oc registry login --registry={{ registry }} --auth-basic=USER:TOKEN --to=.dockerconfigjson
    when: usesGlobal
    note: Add the login to that file
    fill: {"USER:TOKEN": "the user name and the token for {{ registry }}, joined by a colon"}
  - run: oc set data secret/pull-secret -n openshift-config --from-file=.dockerconfigjson
    when: usesGlobal
    note: Store the file as the global pull secret
  - run: oc secrets link {{ object.spec.serviceAccountName }} SECRET --for=pull -n {{ ns(object) }}
    when: "!usesGlobal && !isInternal"
    note: Give the service account a pull secret
    fill: {SECRET: "the name of a pull secret in {{ ns(object) }} that is valid for {{ registry }}"}
  - run: oc policy add-role-to-group system:image-puller system:serviceaccounts:{{ ns(object) }} -n {{ split(item.image, '/')[1] }}
    when: isInternal
    note: Let this namespace pull from the image's project
  - run: oc rollout restart {{ cli(workload(object)) }}
    when: "!usesGlobal && !isInternal && workload(object).kind in ['Deployment', 'DaemonSet', 'StatefulSet']"
    note: Make new pods, since a pod takes its pull secrets when it is created
warning: "{{ usesGlobal ? 'Before 4.7.4, a change of the global pull secret drains and reboots every node.' : '' }}"
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 5m
references:
  - title: Changing the global pull secret
    url: https://access.redhat.com/solutions/4902871
    when: usesGlobal
  - title: Red Hat container registry authentication
    url: https://access.redhat.com/articles/RegistryAuthentication
    when: registry.contains('redhat')
  - title: Updating the global pull secret
    url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.18/html-single/images/index#images-update-global-pull-secret_using-image-pull-secrets"

tests:
  base:
    objects:
      Pod openshift-logging/collector:
        status:
          containerStatuses: [{name: main, image: "registry.redhat.io/logging/vector:v6", state: {waiting: {reason: ImagePullBackOff}}}]
      Event openshift-logging/pull:
        type: Warning
        lastTimestamp: now-5m
        involvedObject: {kind: Pod, namespace: openshift-logging, name: collector}
        message: 'Failed to pull image "registry.redhat.io/logging/vector:v6": unable to retrieve auth token: invalid username/password'
  fires:
    - name: the cause is only in the event
      says: [invalid username/password, global pull secret]
      severity: error
  silent:
    - name: the pull has worked since
      objects:
        Pod openshift-logging/collector: {status: {containerStatuses: [{name: main, ready: true, state: {running: {}}}]}}
    - name: the tag does not exist
      objects:
        Event openshift-logging/pull:
          message: 'Failed to pull image "registry.redhat.io/logging/vector:v6": manifest unknown'
