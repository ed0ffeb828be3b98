id: certificate.kubelet-distrusts-api
title: A kubelet does not know the authority behind the API server's client certificate
severity: error
confidence: likely
is: certificate

for: Node
logs:
  refused: {pattern: 'Unable to authenticate the request due to an error.*certificate signed by unknown authority', unit: kubelet}
let:
  lines: ifCollected(hits(refused, object)).filter(l, count(l, '30m') >= 5)
  pool: poolOf(object)
  firing: >-
    ifCollected(alerts('MachineConfigControllerPausedPoolKubeletCA')).filter(a, a.labels.severity == 'critical' && a.labels.pool == name(pool))
when:
  - size(lines) > 0 || size(firing) > 0
group: pool
subjects: ["pool.spec.paused == true ? pool : null", object]
echoes: ['the server has asked for the client to provide credentials']
cite: [lines, "firing[0]", "pool.spec.paused == true ? pool.spec.paused : null"]

summary: >-
  The kubelet on {{ brief(siblings) }} has an old CA bundle, without which the API server cannot fetch logs or run exec there.
  {{ pool.spec.paused == true ? 'Pool ' + name(pool) + ' is paused.' : '' }}
explanation: >-
  The signer of the API server's certificate for kubelets is replaced about every ten months. The new bundle reaches nodes
  as /etc/kubernetes/kubelet-ca.crt through the machine config daemon.
versions: Older releases deliver the bundle in a rendered machine config, so a paused or degraded pool never gets it.
remedy: Unpause or repair the nodes' pool.
commands:
  - run: oc patch {{ cli(pool) }} --type merge -p '{"spec":{"paused":false}}'
    when: pool.spec.paused == true
    note: Unpause the pool, which may drain and reboot its nodes one by one
warning: Unpausing rolls out every pending change, which may reboot the pool's nodes.
verify:
  run: oc adm node-logs {{ name(object) }} -u kubelet --tail=1
  expect: It prints a line of the log.
  within: 30m
references:
  - {title: Runbook for a paused pool's kubelet CA, url: "https://github.com/openshift/runbooks/blob/master/alerts/machine-config-operator/MachineConfigControllerPausedPoolKubeletCA.md"}

tests:
  base:
    objects:
      Node worker-0: {}
  fires:
    - name: refused again and again
      journals:
        worker-0/kubelet: '20x "Unable to authenticate the request due to an error" err="x509: certificate signed by unknown authority"'
  silent:
    - name: once, during a rotation
      journals:
        worker-0/kubelet: '"Unable to authenticate the request due to an error" err="x509: certificate signed by unknown authority"'
