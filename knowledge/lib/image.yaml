format: 1
expressions:
  # The statuses of a pod's containers that wait for their image.
  waitingForImage(pod): containers(pod).filter(c, c.state.waiting.reason in ['ImagePullBackOff', 'ErrImagePull'])
