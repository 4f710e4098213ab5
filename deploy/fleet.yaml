# The servers, under Agones. docs/HOSTING.md says how to make the secret.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: hairpin
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 24680
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          # A little more than drain_s in server.toml.
          terminationGracePeriodSeconds: 620
          containers:
            - name: server
              image: hairpin:0.2.0
              args: [server, --config, /etc/hairpin/server.toml, --master, hairpin-master]
              resources:
                requests: { cpu: "1", memory: 256Mi }
                limits: { memory: 1Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
              volumeMounts:
                - { name: files, mountPath: /etc/hairpin, readOnly: true }
          volumes:
            - name: files
              secret:
                secretName: hairpin
                items:
                  - { key: server.toml, path: server.toml }
                  - { key: server.key, path: server.key }
---
# A server is Allocated while anyone is on it, so this keeps two empty ones.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: hairpin
spec:
  fleetName: hairpin
  policy:
    type: Buffer
    buffer:
      bufferSize: 2
      minReplicas: 2
      maxReplicas: 50
