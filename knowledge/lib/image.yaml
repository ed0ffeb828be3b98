format: 1
expressions:
  # The statuses of a pod's containers that wait for their image.
  waitingForImage(pod): containers(pod).filter(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull'])
  # A container's status says only that it backs off. The registry's answer is in the events.
  failedPulls(pod, container): warnings(pod).filter(e, e.startsWith('Failed to pull image') && e.contains(container.image)).take(2)
  registryOf(container): first(capture(container.image, r'^([^/]*[.:][^/]*)/'), 'docker.io')
