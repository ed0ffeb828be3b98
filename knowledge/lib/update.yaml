format: 1
expressions:
  # The version that the cluster version operator compares a target with: from 4.17 the desired one, before that the last completed one.
  updateSource(): "compareVersions(version(), '4.17.0-0') >= 0 ? version() : completedVersion()"
  isMinorUpdate(): compareVersions(semver(target).stream, semver(updateSource()).stream) > 0
  # The conditions in which ClusterVersion refuses a requested update. Before 4.10 it says so in Failing.
  updateRefusals(): >-
    ref('ClusterVersion', 'version').status.conditions
    .filter(c, c.type == 'Failing' && c.status == 'True' || c.type == 'ReleaseAccepted' && c.status == 'False')
  # A channel of the next minor version shows that an update to it is planned.
  isChannelAhead(): >-
    compareVersions(capture(ref('ClusterVersion', 'version').spec.channel, r'\d+\.\d+'), semver(completedVersion()).stream) > 0
