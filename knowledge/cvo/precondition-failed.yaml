id: cvo.precondition-failed
title: The requested update is refused by a precondition
severity: error
confidence: likely
is: update-stalled

for: ClusterVersion
let:
  failure: failing(object).find(c, c.type in ['ReleaseAccepted', 'Failing'] && contains(c, ['Precondition "', 'Preconditions failed']))
  reasons: captureAll(failure, r'failed because of "([^"]*)"')
when:
  - failure != null
adjust:
  # Every minor update waits a few minutes here while etcd takes its backup.
  - {when: "within(failure, '15m') && contains(failure, 'RecentBackup') && size(reasons) == 1", severity: info}
echoes: [ClusterReleaseNotAccepted]
cite: [failure, object.spec.desiredUpdate.version]
since: failure

summary: >-
  The update to {{ first(object.spec.desiredUpdate.version, capture(failure, r'version="([^"]+)"'), 'the requested release') }} is
  refused{{ size(reasons) > 0 ? ' because of ' + brief(reasons) : '' }}, and nothing has been changed yet.
explanation: >-
  Before it applies a release, the cluster version operator checks that it is no downgrade and skips no minor version, that no
  operator says Upgradeable=False and, on some releases, that etcd has taken a backup. It checks again every few minutes, and
  starts the update as soon as all pass.
remedy: >-
  {{ reasons.exists(r, r in ['LowDesiredVersion', 'MultipleMinorVersionsUpdate', 'MajorVersionUpdate'])
  ? 'Withdraw the request, and choose a later release of this minor version or the next.'
  : contains(failure, 'RecentBackup') ? 'See why the cluster-backup pod in openshift-etcd does not complete, or withdraw the request.'
  : 'Clear what the message names, or withdraw the request.' }} Do not force the update.
commands:
  - run: oc adm upgrade
    note: Read the refusal, and which updates are offered
  - run: oc adm upgrade --clear
    note: Withdraw the request, only if the update is not wanted now
warning: While the request stands, the update starts by itself once the precondition is met.
verify:
  run: oc adm upgrade
  expect: The update is in progress, or no request is left. ReleaseAccepted=False is gone.
  within: 10m
references:
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        spec: {desiredUpdate: {version: 4.18.3}}
        status:
          conditions:
            - {type: ReleaseAccepted, status: "False", message: 'Precondition "ClusterVersionGiantHop" failed because of "MultipleMinorVersionsUpdate": too far'}
  fires:
    - {name: a minor version is skipped, says: [because of MultipleMinorVersionsUpdate, choose a later release]}
    - name: etcd is still taking its backup
      objects:
        ClusterVersion version:
          status:
            conditions:
              - {type: ReleaseAccepted, status: "False", lastTransitionTime: now-2m, message: 'Precondition "EtcdRecentBackup" failed because of "ControllerStarted": '}
      severity: info
      says: [cluster-backup]
  silent:
    - name: forced through
      objects:
        ClusterVersion version:
          status: {conditions: [{type: ReleaseAccepted, status: "True", message: 'Forced through blocking failures: Precondition "ClusterVersionUpgradeable" failed'}]}
