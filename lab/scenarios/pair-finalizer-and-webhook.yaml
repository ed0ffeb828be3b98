format: 1
together: [finalizer-on-config-map, webhook-left-behind]
