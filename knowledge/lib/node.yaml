format: 1
expressions:
  internalAddress(node): node.status.addresses.find(a, a.type == 'InternalIP').address
  unreadyPodsOn(node): ifCollected(pods(node)).filter(p, !finished(p) && !ready(p))
