id: update.known-risk
title: A risk is declared for this update
severity: warning
confidence: likely
is: advice
verdict: wait

for: ClusterVersion
each: declaredRisks(target)
let:
  open: item.conditions.filter(c, c.holds == null).map(c, c.meaning)
  met: item.conditions.map(c, c.meaning)
when:
  - item.exposed != false
adjust:
  - {when: item.exposed == null, confidence: possible}
group: item.name
cite:
  - item.conditions.map(c, c.field)
  - first(object.status.history.find(h, h.state == 'Completed').version, object.status.desired.version)

summary: >-
  {{ item.exposed == null ? 'It is unknown whether the cluster is exposed to ' + item.name + '. It is if ' + join(open, ' and ') : 'The
  cluster is exposed to ' + item.name + ', which is declared for every cluster on this update' + (size(met) > 0 ? ' where ' + join(met, '
  and ') : '') }}.
explanation: >-
  Red Hat declares the known faults of an update as risks. This one comes from a table of them, and its condition is answered from the collected data, because the cluster has not weighed it itself. Exposure means that the fault can occur, not that it will.
remedy: >-
  {{ item.fixedIn != null ? 'Choose ' + item.fixedIn + ' or later, which has the fix' : 'Choose a release without this risk' }}, or read
  the risk and accept it.
references:
  - {title: "{{ item.name }}", url: "{{ item.url }}"}

tests:
  base:
    update_to: 4.11.52
    objects:
      ClusterVersion version: {status: {desired: {version: 4.11.50}, history: [{state: Completed, version: 4.11.50}]}}
      Infrastructure cluster: {status: {platformStatus: {type: BareMetal}}}
  fires:
    - {name: by platform, verdict: wait, says: [is exposed to BrokenBaremetalProvisioning, Choose 4.11.53, METAL-739]}
    - name: the platform was not collected
      partial: true
      objects: {Infrastructure cluster: null}
      verdict: wait
      confidence: possible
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
    - name: another platform
      objects: {Infrastructure cluster: {status: {platformStatus: {type: AWS}}}}
