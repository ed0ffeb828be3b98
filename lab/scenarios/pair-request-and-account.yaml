format: 1
together: [request-too-large, service-account-missing]
