id: workload.write-denied
title: A container crashes because its user may not write a file or bind a port
severity: error
confidence: likely
is: pod-crashing

for: Pod
each: containers(object).filter(c, !c.ready && c.restartCount >= 2)
let:
  report: >-
    [lastWords(object, item.name), lastLine(object, item.name)].find(line, line.matches(r'(?i)permission denied|(chown|chmod|changing \w+ of).*not permitted')
    && line.matches(r'(?i)mkdir|open|create|creating|chown|chmod|changing|bind|write|EACCES|Errno 13'))
  isPort: report.matches(r'\bbind\b|make_sock')
  mount: >-
    object.spec.containers.find(c, c.name == item.name).volumeMounts.find(m, report.contains(m.mountPath))
  claim: ref('PersistentVolumeClaim', ns(object), object.spec.volumes.find(v, v.name == mount.name).persistentVolumeClaim.claimName)
  scc: annotation(object, 'openshift.io/scc')
when:
  - scc != null && scc != 'privileged' && report != null
subjects: [workload(object), claim, object]
cite: [report, scc]

summary: >-
  Container {{ item.name }} of {{ workload(object) }}, under SCC {{ scc }}, may not
  {{ isPort ? 'bind its port' : claim != null ? 'use the files on claim ' + name(claim) : 'use a file that it needs' }}.
explanation: >-
  OpenShift runs a container as an arbitrary user in group 0, and many public images expect root or a fixed user. On a
  volume, files keep the owner and SELinux label that they had under another project or SCC, and NFS ignores fsGroup.
remedy: >-
  {{ isPort ? 'Listen on a port above 1023, and map it in the Service.'
  : claim != null ? "Make the volume's files writable for the pod's user or one of its groups."
  : 'Make the path writable for group 0 in the image, or mount an emptyDir there.' }}
  Grant a wider SCC only if that cannot be done.
commands:
  - oc debug {{ cli(object) }} -c {{ item.name }} -- id
references:
  - title: Security contexts
    url: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/

tests:
  base:
    objects:
      Pod shop/web:
        metadata: {annotations: {openshift.io/scc: restricted-v2}}
        status: {containerStatuses: [{name: main, ready: false, restartCount: 6}]}
  fires:
    - name: an image that expects root
      logs:
        shop/web/main/previous: 'nginx: [emerg] mkdir() "/var/cache/nginx/client_temp" failed (13: Permission denied)'
      says: [writable for group 0]
  silent:
    - name: a remote login is refused
      logs:
        shop/web/main/previous: "git@example.com: Permission denied (publickey)."
