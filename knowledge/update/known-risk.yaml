id: update.known-risk
title: A risk is declared for this update
severity: warning
confidence: likely
is: advice
verdict: wait

for: ClusterVersion
each: distinct(table('known-risks').filter(r, inRange(target, r.to)).map(r, r.name))
let:
  current: first(ref('ClusterVersion', 'version').status.history.find(h, h.state == 'Completed').version, version())
  nodes: first(list('Node'), [])
  architecture: first(capture(condition(object, 'ReleaseAccepted'), r'architecture="(\w+)"'), nodes[0].status.nodeInfo.architecture, 'amd64')
  rows: table('known-risks').filter(r, r.name == item && inRange(target, r.to) && matches(current + '+' + lower(architecture), r.from))
  infrastructure: ref('Infrastructure', 'cluster')
  platformType: first(infrastructure.status.platformStatus.type, infrastructure.status.platform)
  isHosted: "infrastructure.status == null ? null : infrastructure.status.controlPlaneTopology == 'External'"
  network: ref('Network.operator.openshift.io', 'cluster').spec.defaultNetwork
  plugin: first(network.type, ref('Network.config.openshift.io', 'cluster').spec.networkType)
  proxy: ref('Proxy.config.openshift.io', 'cluster')
  features: ref('FeatureGate.config.openshift.io', 'cluster')
  capabilities: object.status.capabilities
  hasConsole: capabilities == null || 'Console' in capabilities.enabledCapabilities || !('Console' in capabilities.knownCapabilities)
  mirrorKinds: "['ImageContentSourcePolicy.operator.openshift.io', 'ImageDigestMirrorSet.config.openshift.io']"
  kinds: >-
    {'egress-ips': 'EgressIP.k8s.ovn.org', 'network-policies': 'NetworkPolicy.networking.k8s.io', 'runtime-config': 'ContainerRuntimeConfig',
    'performance-profiles': 'PerformanceProfile.performance.openshift.io', 'network-attachments': 'NetworkAttachmentDefinition.k8s.cni.cncf.io'}
  # Without the CRDs, a kind that was not collected looks like one that the cluster does not have.
  hasDefinitions: collected('CustomResourceDefinition')
  registry: ref('Deployment', 'openshift-image-registry', 'image-registry')
  credentials: lower(ref('CloudCredential.operator.openshift.io', 'cluster').spec.credentialsMode)
  # Each is true, false, or null where the bundle does not tell.
  traits: >-
    {'aro': ref('ClusterOperator', 'aro').status != null ? true : size(first(list('ClusterOperator'), [])) > 0 ? false : null,
    'hosted': isHosted,
    'standalone': isHosted == null ? null : !isHosted,
    'proxy': proxy.metadata == null ? null : size(proxy.spec.httpProxy) + size(proxy.spec.httpsProxy) > 0,
    'default-features': features.metadata == null ? null : size(features.spec.featureSet) == 0,
    'console': hasConsole,
    'no-console': !hasConsole,
    'ovn': plugin == null ? null : plugin == 'OVNKubernetes',
    'no-ovn': plugin == null ? null : plugin != 'OVNKubernetes',
    'ipsec': network == null ? null : network.ovnKubernetesConfig.ipsecConfig != null && first(network.ovnKubernetesConfig.ipsecConfig.mode, 'Full') == 'Full',
    'mirrors': mirrorKinds.exists(k, size(first(list(k), [])) > 0) ? true : hasDefinitions && mirrorKinds.all(k, collected(k)) ? false : null,
    'no-registry': registry.spec != null ? registry.spec.replicas == 0 : collected('Deployment', ns(registry)) ? true : null,
    'mint-mode': size(credentials) == 0 ? null : credentials == 'mint',
    'no-cloud-conf': ref('ConfigMap', 'openshift-cloud-controller-manager', 'cloud-conf').metadata != null ? false
    : collected('ConfigMap', 'openshift-cloud-controller-manager') ? true : null,
    'over-120-nodes': size(nodes) == 0 ? null : size(nodes) > 120,
    'compute-nodes': size(nodes) == 0 ? null : nodes.exists(n, !hasRole(n, 'master')),
    'rhel-nodes': size(nodes) == 0 ? null : nodes.exists(n, label(n, 'node.openshift.io/os_id') == 'rhel' && !contains(n.status.nodeInfo.osImage, 'CoreOS')),
    's390x': size(nodes) == 0 ? null : nodes.exists(n, label(n, 'kubernetes.io/arch') == 's390x'),
    'no-control-plane-label': size(nodes) == 0 ? null : nodes.exists(n, hasRole(n, 'master')) && nodes.all(n, label(n, 'node-role.kubernetes.io/control-plane') == null)}
  meanings: >-
    {'aro': 'it is Azure Red Hat OpenShift', 'hosted': 'the control plane is hosted', 'standalone': 'the control plane is not hosted',
    'proxy': 'a proxy is set', 'default-features': 'the feature set is the default', 'console': 'the console is enabled',
    'no-console': 'the console is disabled', 'ovn': 'the network is OVN-Kubernetes', 'no-ovn': 'the network is not OVN-Kubernetes',
    'ipsec': 'IPsec is on', 'mirrors': 'images are mirrored', 'runtime-config': 'there is a ContainerRuntimeConfig',
    'over-120-nodes': 'there are over 120 nodes', 'compute-nodes': 'there are compute nodes', 'rhel-nodes': 'some nodes run RHEL',
    'egress-ips': 'there is an EgressIP', 'network-policies': 'there is a NetworkPolicy', 'performance-profiles': 'there is a PerformanceProfile',
    'network-attachments': 'there is a NetworkAttachmentDefinition', 'no-registry': 'the internal registry has no replicas',
    'mint-mode': 'cloud credentials are in mint mode', 'no-cloud-conf': 'the ConfigMap openshift-cloud-controller-manager/cloud-conf is missing',
    's390x': 'some nodes are s390x', 'no-control-plane-label': 'no master has the control-plane label'}
  operators: first(list('ClusterServiceVersion'), [])
  original: object.status.history[-1].version
  judged: >-
    rows.map(r, {'row': r, 'tests':
    (size(r.platforms) == 0 ? [] : [{'of': 'the platform is ' + join(split(r.platforms, ' '), ' or '),
    'holds': platformType == null ? null : platformType in split(r.platforms, ' ')}])
    + (size(r.operator) == 0 ? [] : [{'of': first(capture(r.operator, r'^([a-z-]+)\[\.\]'), 'an operator that it concerns') + ' is installed',
    'holds': operators.exists(o, matches(name(o), '^(?:' + r.operator + ')')) ? true : collected('ClusterServiceVersion') ? false : null}])
    + (size(r.installed) == 0 ? [] : [{'of': 'it was installed before ' + capture(r.installed, r'[\d.]+'),
    'holds': original == null ? null : inRange(original, r.installed)}])
    + split(r.traits, ' ').filter(t, size(t) > 0).map(t, {'of': meanings[t],
    'holds': kinds[t] == null ? traits[t] : size(first(list(kinds[t]), [])) > 0 ? true : hasDefinitions && collected(kinds[t]) ? false : null})
    + (size(r.also) == 0 ? [] : [{'of': r.also, 'holds': null}])})
  exposed: judged.find(j, j.tests.all(t, t.holds == true))
  unknown: judged.find(j, !j.tests.exists(t, t.holds == false))
  deciding: first(exposed, unknown, judged[0])
  fix: split(deciding.row.fixed_in, ' ').find(v, semver(v).stream == semver(target).stream && compareVersions(v, target) > 0)
when:
  - size(rows) > 0
unless:
  - object.status.conditionalUpdates.exists(u, u.release.version == target && u.risks.exists(r, r.name == item))
adjust:
  - {when: unknown == null, verdict: go, severity: info}
  - {when: exposed == null, confidence: possible}
group: item
cite:
  - "size(deciding.row.platforms) > 0 ? platformType : null"
  - "size(deciding.row.operator) > 0 ? operators.filter(o, matches(name(o), '^(?:' + deciding.row.operator + ')')) : null"
  - "size(deciding.row.installed) > 0 ? original : null"
  - first(object.status.history.find(h, h.state == 'Completed').version, object.status.desired.version)

summary: >-
  {{ exposed != null ? 'The cluster is exposed to ' + item + ', which is declared for every cluster on this update'
  + (size(exposed.tests) > 0 ? ' where ' + join(exposed.tests.map(t, t.of), ' and ') : '')
  : unknown != null ? 'It is unknown whether the cluster is exposed to ' + item + '. It is if ' + join(unknown.tests.filter(t, t.holds == null).map(t, t.of), ' and ')
  : 'The cluster is not exposed to ' + item + ', which applies only where ' + deciding.tests.find(t, t.holds == false).of }}.
explanation: >-
  Red Hat declares the known faults of an update as risks. This one comes from a table of them, and its condition is answered from the
  bundle, because the cluster has not weighed it itself. Exposure means that the fault can occur, not that it will.
remedy: >-
  {{ unknown == null ? 'Nothing is needed.' : (fix != null ? 'Choose ' + fix + ' or later, which has the fix' : 'Choose a release without this risk') + ', or read the risk and accept it.' }}
references:
  - {title: "{{ item }}", url: "{{ deciding.row.url }}"}

tests:
  base:
    update_to: 4.11.52
    objects:
      ClusterVersion version: {status: {desired: {version: 4.11.50}, history: [{state: Completed, version: 4.11.50}]}}
      Infrastructure cluster: {status: {platformStatus: {type: BareMetal}}}
  fires:
    - {name: by platform, verdict: wait, says: [is exposed to BrokenBaremetalProvisioning, Choose 4.11.53, METAL-739]}
    - name: another platform
      objects: {Infrastructure cluster: {status: {platformStatus: {type: AWS}}}}
      verdict: go
      says: [not exposed to BrokenBaremetalProvisioning]
    - name: the platform was not collected
      partial: true
      objects: {Infrastructure cluster: null}
      verdict: wait
      says: [unknown whether the cluster is exposed to BrokenBaremetalProvisioning]
    - name: only from the versions that the edge names
      update_to: 4.7.4
      objects:
        ClusterVersion version: {status: {desired: {version: 4.6.20}, history: [{state: Completed, version: 4.6.20}]}}
        Infrastructure cluster: {status: {platformStatus: {type: VSphere}}}
      says: [is exposed to VSphereHW14CrossNodeNetworkingError]
    - name: every cluster
      update_to: 4.18.5
      objects:
        ClusterVersion version: {status: {desired: {version: 4.18.2}, history: [{state: Completed, version: 4.18.2}]}}
      verdict: wait
      says: [is exposed to CRIOLayerCompressionPulls]
    - name: by installed operator
      update_to: 4.18.22
      objects:
        ClusterVersion version: {status: {desired: {version: 4.17.20}, history: [{state: Completed, version: 4.17.20}]}}
        ClusterServiceVersion nvidia/gpu-operator-certified.v24.9.2: {}
      says: [is exposed to CrunConflictsWithNVIDIA, gpu-operator-certified is installed]
    - name: by a kind of object
      update_to: 4.18.5
      objects:
        ClusterVersion version: {status: {desired: {version: 4.17.20}, history: [{state: Completed, version: 4.17.20}]}}
        Network.config.openshift.io cluster: {spec: {networkType: OVNKubernetes}}
        EgressIP.k8s.ovn.org shop: {}
      says: [is exposed to OVNEgressIPFailure]
    - name: none of that kind
      update_to: 4.18.5
      objects:
        ClusterVersion version: {status: {desired: {version: 4.17.20}, history: [{state: Completed, version: 4.17.20}]}}
        Network.config.openshift.io cluster: {spec: {networkType: OVNKubernetes}}
      says: [not exposed to OVNEgressIPFailure]
    - name: that kind was not collected
      update_to: 4.18.5
      partial: true
      objects:
        ClusterVersion version: {status: {desired: {version: 4.17.20}, history: [{state: Completed, version: 4.17.20}]}}
      says: [unknown whether the cluster is exposed to OVNEgressIPFailure]
    - name: by a trait
      update_to: 4.7.4
      objects:
        ClusterVersion version: {status: {desired: {version: 4.6.20}, history: [{state: Completed, version: 4.6.20}]}}
        Proxy.config.openshift.io cluster: {spec: {httpsProxy: "http://proxy.example.com"}}
      says: [is exposed to AuthOAuthProxyLeakedConnections, a proxy]
  silent:
    - name: from a version that the edge does not name
      update_to: 4.7.4
      objects:
        ClusterVersion version:
          status:
            desired: {version: 4.7.3}
            history: [{state: Completed, version: 4.7.3}]
            conditionalUpdates: [{release: {version: 4.7.4}, risks: [{name: VSphereNodeNameChanges}]}]
    - {name: a target with no declared risk, update_to: 4.6.30}
    - name: the cluster has weighed it
      update_to: 4.7.4
      objects:
        ClusterVersion version:
          status:
            desired: {version: 4.6.20}
            history: [{state: Completed, version: 4.6.20}]
            conditionalUpdates: [{release: {version: 4.7.4}, risks: [{name: AuthOAuthProxyLeakedConnections}, {name: VSphereHW14CrossNodeNetworkingError}, {name: VSphereNodeNameChanges}]}]
