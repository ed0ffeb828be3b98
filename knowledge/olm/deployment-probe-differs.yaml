id: olm.deployment-probe-differs
title: An operator's Deployment has other probes than its CSV asks for
severity: warning
confidence: proven
is: configuration

for: Deployment
let:
  owner: first(label(object, 'olm.owner'), object.metadata.ownerReferences.find(o, o.kind == 'ClusterServiceVersion').name)
  csv: ref('ClusterServiceVersion', ns(object), owner)
  wanted: csv.spec.install.spec.deployments.find(d, d.name == name(object)).spec.template.spec.containers
  differences: wanted.flatMap(w, probeDrift(object.spec.template.spec.containers.find(c, c.name == w.name), w).differences)
when:
  - csv.status.phase in ['Succeeded', 'Installing', 'Failed'] && olderThan(csv, '15m')
  - size(differences) > 0
subjects: [object, csv]
cite: ["differences.map(d, d.live)", "differences.map(d, d.wanted)"]

summary: "{{ object }} does not probe its containers as {{ name(csv) }} asks: {{ join(differences.map(d, d.text), '; ') }}."
explanation: >-
  OLM decides whether a Deployment is up to date by a hash in its labels, not by its content. An edit by hand therefore stays until
  the CSV changes, and is then lost without notice. A probe that is stricter than the vendor's can restart a healthy operator.
remedy: If the change is not wanted, delete the Deployment. OLM creates it again from the CSV.
commands:
  - run: oc get {{ cli(object) }} -o yaml > deployment.yaml
    note: Save the Deployment
  - run: oc delete {{ cli(object) }}
    note: Delete it so that OLM creates it again, only if the change is not wanted
warning: The operator, and any webhook that it serves, is down until its new pod is ready.
verify:
  run: oc get csv -n {{ ns(object) }}
  expect: The operator's newest CSV is Succeeded, and no older one is left.
  within: 5m
references:
  - title: ClusterServiceVersion, in the OLM documentation
    url: https://olm.operatorframework.io/docs/concepts/crds/clusterserviceversion/

tests:
  base:
    objects:
      ClusterServiceVersion kv/kv.v2:
        spec:
          install:
            spec:
              deployments:
                - name: kv
                  spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 5}}]}}}
        status: {phase: Succeeded}
      Deployment kv/kv:
        metadata: {labels: {olm.owner: kv.v2}}
        spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 1, periodSeconds: 10}}]}}}
  fires:
    - name: a shorter timeout
      says: ["timeoutSeconds is 1, not 5"]
    - name: a probe that was removed
      objects:
        Deployment kv/kv: {spec: {template: {spec: {containers: [{name: manager}]}}}}
      says: [livenessProbe is missing]
    - name: another path
      objects:
        Deployment kv/kv:
          spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 5, httpGet: {path: /healthy}}}]}}}
      says: [path is /healthy]
    - name: a command in place of the request
      objects:
        Deployment kv/kv:
          spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 5, exec: {command: [/bin/true]}}}]}}}
      says: [command is /bin/true]
  silent:
    - name: omitted against default
      objects:
        Deployment kv/kv:
          spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 5, periodSeconds: 10, failureThreshold: 3}}]}}}
    - name: an upgrade is replacing it
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Replacing, lastTransitionTime: now-1m}}
