format: 1
expressions:
  # Go's TLS errors name the end of the certificate: `current time … is after 2025-05-31T12:00:00Z`.
  blamesExpiryOf(message, certificate): captureAll(message, r'is after (\S+Z)').exists(t, time(t) == certificate.notAfter)
  # The certificate itself where the Secret was gathered, else the setting that names it.
  routerCertificate(controller, secret): >-
    size(certificates(secret.data['tls.crt'])) > 0 ? secret.data['tls.crt'] : controller.spec.defaultCertificate
