id: cvo.probe-drift
title: A platform workload's probe differs from what the release asks for
severity: warning
confidence: proven
is: configuration

for: [Deployment, DaemonSet]
each: "isManaged(object) ? object.spec.template.spec.containers : []"
let:
  cluster: ref('ClusterVersion', 'version')
  shipped: ifCollected(manifest(object)).spec.template.spec.containers.find(c, c.name == item.name)
  # The pods and ReplicaSets cannot tell: they agree with the stale template.
  drift: probeDrift(item, shipped)
  differences: drift.differences
  wasUpdated: size(cluster.status.history) > 1
  ignoresTimings: compareVersions(version(), '4.4.12') < 0 || capture(version(), r'\d{4}-\d\d-\d\d') <= '2020-06-18'
  isIgnored: >-
    wasUpdated && ignoresTimings && differences.exists(d, d.probe != 'startupProbe' && d.timing != null && d.timing !=
    'initialDelaySeconds')
  isStartup: differences.exists(d, d.probe == 'startupProbe')
  isOtherRelease: >-
    contains(shipped.image, '@sha256:') && contains(item.image, '@sha256:') && split(shipped.image, '@')[1] != split(item.image, '@')[1]
when:
  # Where the table knows no difference, the look-up leaves the rule unchecked until the release's manifests are added.
  - size(differences) > 0 || manifest(object) != null
  - size(differences) > 0
unless:
  - updating() || installing()
  - cluster.spec.overrides.exists(o, o.unmanaged == true && o.kind == object.kind && o.name == name(object) && o.namespace == ns(object))
  - annotation(object, 'release.openshift.io/create-only') == 'true'
  - annotation(manifest(object), 'release.openshift.io/create-only') == 'true'
adjust:
  - {when: isOtherRelease, severity: info, confidence: possible}
  - {when: "shipped == null && !isIgnored", confidence: likely}
affects: [pods(object)]
cite:
  - differences.map(d, d.live)
  - differences.map(d, d.wanted)
  - warnings(pods(object), '1h').filter(e, e.reason == 'Unhealthy').take(1)
  - cluster.status.history[0].version
since: "isIgnored ? cluster.status.history[0].completionTime : null"

summary: >-
  {{ object }} does not probe its container {{ item.name }} as the release asks:
  {{ join(differences.map(d, d.text), '; ') }}.
  {{ isOtherRelease ? 'The manifest names another image too, so it is probably from another release.'
  : isIgnored ? 'The cluster version operator of this release leaves an existing probe as it was before the update.'
  : isStartup ? 'The cluster version operator never changes the startup probe of an existing container.'
  : 'This release should put it right by itself, so something changes it again or its operator is not running.' }}
explanation: >-
  The cluster version operator merges chosen fields of each manifest into the live workload. Old releases copied only a probe's
  handler and initial delay, so an update that changed a timeout, period or threshold reported success and changed nothing. The pods
  then fail a probe that is too strict: etcd-quorum-guard keeps a timeout of 1 second for a check that may take 2. The wanted values
  come from release manifests that are added to the must-gather, or else from a table of known ones.
versions: >-
  Probe changes are ignored before 4.4.12, and by 4.5 and 4.6 development builds up to 18 June 2020. A fixed release repairs the
  probe at its next sync. No release merges `startupProbe` into an existing container.
remedy: >-
  {{ isOtherRelease ? 'Send the manifests of the release that the cluster runs.'
  : isIgnored ? 'Update to ' + (compareVersions(version(), '4.4.12') < 0 ? '4.4.12 or later' : 'a build of ' + semver(version()).stream + ' from after 18 June 2020')
  + '. Until then patch the probe, which this release will not undo.'
  : isStartup ? 'Give the container the startup probe of the manifest.'
  : 'Find who edits the workload, and see that the cluster version operator runs.' }}
commands:
  - run: oc patch {{ cli(object) }} -p {{ drift.patch }}
    when: "!isOtherRelease"
    note: Set the probe's timings as the release asks
  - run: oc edit {{ cli(object) }}
    when: "!isOtherRelease && differences.exists(d, d.timing == null)"
    note: Copy the probe from the release's manifest
warning: A changed probe replaces the workload's pods.
verify:
  run: oc rollout status {{ cli(object) }}
  expect: The rollout finishes, and the new pods stay ready.
  within: 10m
references:
  - {title: The erratum that makes updates apply probe changes, url: "https://access.redhat.com/errata/RHBA-2020:2871", when: "wasUpdated && compareVersions(version(), '4.7.0-0') < 0"}
  - {title: The quorum guard's timeout is too short, url: "https://bugzilla.redhat.com/show_bug.cgi?id=1829923", when: "name(object) == 'etcd-quorum-guard'"}
  - {title: The change to its probe, url: "https://github.com/openshift/machine-config-operator/pull/1818", when: "name(object) == 'etcd-quorum-guard'"}
  - {title: Understanding OpenShift updates, url: "https://docs.redhat.com/en/documentation/openshift_container_platform/4.21/html/updating_clusters/understanding-openshift-updates-1"}

tests:
  base:
    objects:
      ClusterVersion version:
        status:
          history: [{state: Completed, version: 4.6.0-0.ci-2020-06-16-010101}, {state: Completed, version: 4.4.5}]
      Deployment openshift-machine-config-operator/etcd-quorum-guard:
        spec: {template: {spec: {containers: [{name: guard, readinessProbe: {initialDelaySeconds: 5, periodSeconds: 10, timeoutSeconds: 1}}]}}}
      Deployment openshift-console/downloads:
        spec: {template: {spec: {containers: [{name: server, image: "r/c@sha256:aa", livenessProbe: {periodSeconds: 10, timeoutSeconds: 1, failureThreshold: 3}}]}}}
    files:
      release-manifests/0000_50_console_07-downloads.yaml: |
        apiVersion: apps/v1
        kind: Deployment
        metadata: {name: downloads, namespace: openshift-console}
        spec: {template: {spec: {containers: [{name: server, livenessProbe: {periodSecond: 5}}]}}}
  fires:
    - name: a build that has the new manifest and the old operator
      subject: Deployment openshift-machine-config-operator/etcd-quorum-guard
      says: ["periodSeconds is 10, not 5", "timeoutSeconds is 1, not 3", "RHBA-2020:2871", Update to a build of 4.6, '"readinessProbe":{"periodSeconds":5,"timeoutSeconds":3}']
    - name: a manifest that the user added
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.4.6}, {state: Completed, version: 4.3.18}]}}
      files:
        release-manifests/0000_50_console_07-downloads.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: downloads, namespace: openshift-console}
          spec: {template: {spec: {containers: [{name: server, livenessProbe: {failureThreshold: 6}}]}}}
      subject: Deployment openshift-console/downloads
      says: ["failureThreshold is 3, not 6", as it was before the update, Update to 4.4.12]
    - name: a startup probe that a later release added
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.16.3}, {state: Completed, version: 4.15.9}]}}
      files:
        release-manifests/0000_50_console_07-downloads.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: downloads, namespace: openshift-console}
          spec: {template: {spec: {containers: [{name: server, livenessProbe: {timeoutSeconds: 1}, startupProbe: {failureThreshold: 30}}]}}}
      says: [startupProbe is missing, never changes the startup probe]
    - name: another path
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.16.3}]}}
      files:
        release-manifests/0000_50_console_07-downloads.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: downloads, namespace: openshift-console}
          spec: {template: {spec: {containers: [{name: server, livenessProbe: {httpGet: {path: /healthz}}}]}}}
      says: ["livenessProbe.path is /, not /healthz", oc edit]
    - name: the manifests of another release
      files:
        release-manifests/0000_50_console_07-downloads.yaml: |
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: downloads, namespace: openshift-console}
          spec: {template: {spec: {containers: [{name: server, image: "r/c@sha256:bb", livenessProbe: {failureThreshold: 6}}]}}}
      subject: Deployment openshift-console/downloads
      severity: info
      says: [another release]
    - name: a release that should have put it right
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: "4.5.4"}]}}
      confidence: likely
  silent:
    - name: 4.5 keeps the defaults, as its manifest misspells two keys
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.5.4}, {state: Completed, version: 4.4.5}]}}
        Deployment openshift-machine-config-operator/etcd-quorum-guard:
          spec: {template: {spec: {containers: [{name: guard, readinessProbe: {periodSeconds: 10, timeoutSeconds: 3}}]}}}
    - name: a release that still asks for the short timeout
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.4.10}, {state: Completed, version: 4.4.5}]}}
    - name: a build from before the manifest changed
      objects:
        ClusterVersion version: {status: {history: [{state: Completed, version: 4.6.0-0.ci-2020-06-02-010101}, {state: Completed, version: 4.4.5}]}}
    - name: the update has not reached it
      objects:
        ClusterVersion version: {status: {history: [{state: Partial, version: 4.6.0-0.ci-2020-06-16-010101}, {state: Completed, version: 4.4.5}]}}
    - name: taken out of the operator's hands
      objects:
        ClusterVersion version:
          spec: {overrides: [{kind: Deployment, namespace: openshift-machine-config-operator, name: etcd-quorum-guard, unmanaged: true}]}
    - name: only ever created
      objects:
        Deployment openshift-machine-config-operator/etcd-quorum-guard: {metadata: {annotations: {release.openshift.io/create-only: "true"}}}
