apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: triage
spec:
  version: v{version}
  shortDescription: Diagnose a must-gather offline
  description: |
    Reads an OpenShift must-gather, or another support bundle, and says what is
    wrong: root cause first, with the line that proves it, the fix and the article.
    It never connects to a cluster.
  platforms:
