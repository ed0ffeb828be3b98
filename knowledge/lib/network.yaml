format: 1
expressions:
  isUnreadyOvnPod(pod): ns(pod) == 'openshift-ovn-kubernetes' && ready(pod) == false
  hasProxyAddress(proxy): first(proxy.spec.httpsProxy, proxy.spec.httpProxy, proxy.status.httpsProxy) != null
