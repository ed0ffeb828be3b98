id: olm.deployment-probe-differs
title: An operator's Deployment has other probes than its CSV asks for
severity: warning
confidence: proven
is: configuration

for: Deployment
let:
  owner: first(label(object, 'olm.owner'), object.metadata.ownerReferences.find(o, o.kind == 'ClusterServiceVersion').name)
  csv: first(get('ClusterServiceVersion', ns(object), owner), null)
  wanted: csv.spec.install.spec.deployments.find(d, d.name == name(object)).spec.template.spec.containers
  probes: >-
    wanted.flatMap(w, object.spec.template.spec.containers.filter(c, c.name == w.name).flatMap(c,
    ['readinessProbe', 'livenessProbe', 'startupProbe'].filter(p, w[p] != null).map(p, {'container': c.name, 'probe': p, 'live': c[p], 'wanted': w[p]})))
  # The API server fills these in where a field is absent or zero.
  defaults: "{'initialDelaySeconds': 0, 'timeoutSeconds': 1, 'periodSeconds': 10, 'successThreshold': 1, 'failureThreshold': 3}"
  differences: >-
    probes.flatMap(p, defaults.map(f, {'of': p, 'field': f,
    'live': p.live[f] > 0 ? p.live[f] : defaults[f], 'wanted': p.wanted[f] > 0 ? p.wanted[f] : defaults[f]}))
    .filter(d, d.of.live == null || d.live != d.wanted)
  redirected: >-
    probes.filter(p, p.live != null).flatMap(p, [
    {'of': p, 'field': 'the path', 'live': first(p.live.httpGet.path, '/'), 'wanted': first(p.wanted.httpGet.path, '/')},
    {'of': p, 'field': 'the port', 'live': first(p.live.httpGet.port, p.live.tcpSocket.port, p.live.grpc.port, 'none'),
    'wanted': first(p.wanted.httpGet.port, p.wanted.tcpSocket.port, p.wanted.grpc.port, 'none')},
    {'of': p, 'field': 'the scheme', 'live': first(p.live.httpGet.scheme, 'HTTP'), 'wanted': first(p.wanted.httpGet.scheme, 'HTTP')},
    {'of': p, 'field': 'the command', 'live': join(first(p.live.exec.command, ['none']), ' '),
    'wanted': join(first(p.wanted.exec.command, ['none']), ' ')}]).filter(d, d.live != d.wanted)
  example: (differences + redirected)[0]
when:
  - owner != null
  - csv.status.phase in ['Succeeded', 'Installing', 'Failed'] && olderThan(csv, '15m')
  - example != null
subjects: [object, csv]
cite: [example.of.live, example.of.wanted, "differences.map(d, d.of.live)"]

summary: >-
  The {{ example.of.probe }} of container {{ example.of.container }} in {{ object }} differs from what {{ name(csv) }} asks for:
  {{ example.of.live == null ? 'it has been removed' : example.field + ' is ' + example.live + ', not ' + example.wanted }}.
explanation: >-
  OLM decides whether a Deployment is up to date by a hash in its labels, not by its content. An edit by hand therefore stays until
  the CSV changes, and is then lost without notice. A probe that is stricter than the vendor's can restart a healthy operator.
remedy: If the change is not wanted, delete the Deployment. OLM creates it again from the CSV.
commands:
  - "oc delete {{ cli(object) }} # only if the change is not wanted"
warning: The operator, and any webhook that it serves, is down until its new pod is ready.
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
      says: [has been removed]
    - name: another path
      objects:
        Deployment kv/kv:
          spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 5, httpGet: {path: /healthy}}}]}}}
      says: [the path is /healthy]
    - name: a command in place of the request
      objects:
        Deployment kv/kv:
          spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 5, exec: {command: [/bin/true]}}}]}}}
      says: [the command is /bin/true]
  silent:
    - name: omitted against default
      objects:
        Deployment kv/kv:
          spec: {template: {spec: {containers: [{name: manager, livenessProbe: {timeoutSeconds: 5, periodSeconds: 10, failureThreshold: 3}}]}}}
    - name: an upgrade is replacing it
      objects:
        ClusterServiceVersion kv/kv.v2: {status: {phase: Replacing}}
