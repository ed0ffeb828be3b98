id: workload.write-denied
title: A container crashes because its user may not write a file or bind a port
severity: error
confidence: likely
is: pod-crashing

for: Pod
each: containers(object).filter(c, !c.ready && c.restartCount >= 1)
let:
  report: >-
    [lastWords(object, item.name), lastLine(object, item.name)].find(line, line.matches(r'(?i)read-only file system')
    || line.matches(r'(?i)permission denied|AccessDeniedException|(chown|chmod|changing \w+ of).*not permitted')
    && line.matches(r'(?i)mkdir|open|create|creating|chown|chmod|changing|bind|write|EACCES|Errno 13|Errcode. 13|[ "]/\w'))
  isPort: report.matches(r'\bbind\b|make_sock')
  isReadOnly: report.matches('(?i)read-only file system')
  spec: (object.spec.containers + object.spec.initContainers).find(c, c.name == item.name)
  mount: spec.volumeMounts.filter(m, report.contains(m.mountPath)).sortBy(m, size(m.mountPath))[-1]
  volume: object.spec.volumes.find(v, v.name == mount.name)
  claim: ref('PersistentVolumeClaim', ns(object), volume.persistentVolumeClaim.claimName)
  user: first(spec.securityContext.runAsUser, object.spec.securityContext.runAsUser)
  scc: annotation(object, 'openshift.io/scc')
  lock: >-
    mount == null ? (spec.securityContext.readOnlyRootFilesystem ? spec.securityContext.readOnlyRootFilesystem : null)
    : mount.readOnly ? mount.readOnly : volume.persistentVolumeClaim.readOnly ? volume.persistentVolumeClaim.readOnly : first(volume.configMap, volume.secret)
  place: "claim != null ? 'the files on claim ' + name(claim) : mount != null ? 'the files on volume ' + mount.name : 'a file that it needs'"
when:
  - item.state.terminated.exitCode != 0
  - report != null && scc != 'privileged'
  # A volume that turns read-only by itself is a fault of the storage.
  - "!isReadOnly || lock != null"
adjust:
  - {when: inGrace(object), severity: info}
subjects: [workload(object), claim, object]
cite: [report, "isReadOnly ? lock : [user, object.spec.securityContext.fsGroup, scc]", mount.mountPath]

summary: >-
  Container {{ item.name }} of {{ workload(object) }}{{ user == null || isReadOnly ? '' : ', as user ' + string(user) + ',' }}
  {{ isPort ? 'may not bind its port' : isReadOnly ? 'writes to ' + first(mount.mountPath, 'its root file system') + ', which its spec makes read-only'
  : 'may not use ' + place }}.
  {{ scc == null ? '' : 'It runs under SCC ' + scc + '.' }} {{ changeNote(object) }}
explanation: >-
  Many images expect root or a fixed user, and OpenShift runs them as an arbitrary one in group 0. On a volume, files keep the
  owner and SELinux label that they were written with. fsGroup hands them to the pod's group, but not on NFS or a host path.
remedy: >-
  {{ isPort ? 'Listen on a port above 1023, and map it in the Service.'
  : isReadOnly ? 'Make that mount writable, or mount an emptyDir where the program writes.'
  : mount != null ? "Run as the user that owns the volume's files, set fsGroup, or make the files writable for one of the pod's groups."
  : scc != null ? 'Make the path writable for group 0 in the image, or mount an emptyDir there.'
  : 'Run as the user that the image expects, or mount an emptyDir there.' }}
  {{ scc == null ? '' : 'Grant a wider SCC only if that cannot be done.' }}
commands:
  - run: oc debug {{ cli(object) }} -c {{ item.name }} -- id
    note: See which user and groups it runs as
verify:
  run: oc get {{ cli(workload(object)) }}
  expect: All of its pods are ready.
  within: 10m
references:
  - title: Security contexts
    url: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/

tests:
  base:
    objects:
      Pod shop/web:
        metadata: {annotations: {openshift.io/scc: restricted-v2}}
        status: {containerStatuses: [{name: main, ready: false, restartCount: 6}]}
    logs:
      shop/web/main/previous: 'nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (13: Permission denied)'
  fires:
    - name: an image that expects root
      says: [writable for group 0]
    - name: another user than the one that owns the volume, on plain Kubernetes
      objects:
        Pod shop/web:
          metadata: {annotations: null}
          spec:
            securityContext: {runAsUser: 1234}
            containers: [{name: main, volumeMounts: [{name: data, mountPath: /data}]}]
            volumes: [{name: data, persistentVolumeClaim: {claimName: web}}]
      logs:
        shop/web/main/previous: "fatal: open /data/db.lock: permission denied"
      says: ["as user 1234, may not use the files on claim web"]
    - name: a read-only root
      objects:
        Pod shop/web:
          spec: {containers: [{name: main, securityContext: {readOnlyRootFilesystem: true}}]}
      logs:
        shop/web/main/previous: "fatal: open /tmp/pid: read-only file system"
      says: [writes to its root file system]
    - name: the pod is not a minute old
      objects:
        Pod shop/web: {metadata: {creationTimestamp: now-40s}}
      logs:
        shop/web/main/previous: "now-10s fatal: open /data/x: permission denied"
      severity: info
  silent:
    - name: a volume that has turned read-only
      logs:
        shop/web/main/previous: "fatal: open /data/x: read-only file system"
    - name: a remote login is refused
      logs:
        shop/web/main/previous: "git@example.com: Permission denied (publickey)."
    - name: a later run has succeeded
      objects:
        Pod shop/web:
          status: {containerStatuses: [{name: main, ready: false, restartCount: 6, state: {terminated: {exitCode: 0}}}]}
