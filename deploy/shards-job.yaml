# Each pod analyzes one share of the queue. A pod that is replaced resumes where the last one ended.
# Set the image and the two claims, which every node must be able to mount.
apiVersion: batch/v1
kind: Job
metadata:
  name: mgtriage-shards
spec:
  completionMode: Indexed
  completions: 4 # the N of --shard below
  parallelism: 4
  backoffLimit: 8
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
          args: [bulk, /queue, -o, /triage, --jobs, "1", --shard, $(SHARD)/4]
          env:
            - name: SHARD
              valueFrom:
                fieldRef:
                  fieldPath: metadata.annotations['batch.kubernetes.io/job-completion-index']
          resources:
            requests: {cpu: "2", memory: 1Gi}
            limits: {memory: 4Gi}
          volumeMounts:
            - {name: queue, mountPath: /queue, readOnly: true}
            - {name: triage, mountPath: /triage}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - name: queue
          persistentVolumeClaim: {claimName: mgtriage-queue, readOnly: true}
        - name: triage
          persistentVolumeClaim: {claimName: mgtriage-triage}
        - name: scratch
          emptyDir: {}
