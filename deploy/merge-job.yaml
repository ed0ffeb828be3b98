# Makes the table once mgtriage-shards is complete. Before then it fails, and says what is missing.
apiVersion: batch/v1
kind: Job
metadata:
  name: mgtriage-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: mgtriage
          image: mgtriage
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          args: [bulk, --merge, -o, /triage]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
          volumeMounts:
            - {name: triage, mountPath: /triage}
      volumes:
        - name: triage
          persistentVolumeClaim: {claimName: mgtriage-triage}
