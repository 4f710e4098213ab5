# Two masters and their store. docs/HOSTING.md says how to make the secret.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hairpin-master
spec:
  replicas: 2
  selector:
    matchLabels: { app: hairpin-master }
  template:
    metadata:
      labels: { app: hairpin-master }
    spec:
      containers:
        - name: master
          image: hairpin:0.2.0
          args: [master, --dir, /etc/hairpin, --servers, "0", --store, "redis://hairpin-store:6379"]
          ports:
            - { containerPort: 24690, protocol: UDP }
          readinessProbe:
            exec:
              command: [hairpin-headless, status, "127.0.0.1:24690"]
            timeoutSeconds: 6
          resources:
            requests: { cpu: 250m, memory: 128Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
          volumeMounts:
            - { name: files, mountPath: /etc/hairpin, readOnly: true }
      volumes:
        - name: files
          secret: { secretName: hairpin }
---
apiVersion: v1
kind: Service
metadata:
  name: hairpin-master
spec:
  type: LoadBalancer
  # The master limits calls by address, so it must see the players' own.
  externalTrafficPolicy: Local
  selector: { app: hairpin-master }
  ports:
    - { port: 24690, protocol: UDP }
---
# The disk is for the leaderboards. The masters learn everything else again from the servers.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: hairpin-store
spec:
  accessModes: [ReadWriteOnce]
  resources:
    requests: { storage: 2Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: hairpin-store
spec:
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: hairpin-store }
  template:
    metadata:
      labels: { app: hairpin-store }
    spec:
      containers:
        - name: valkey
          image: valkey/valkey:8
          args: [valkey-server, --save, "", --appendonly, "yes", --dir, /data]
          ports:
            - { containerPort: 6379 }
          volumeMounts:
            - { name: data, mountPath: /data }
      volumes:
        - name: data
          persistentVolumeClaim: { claimName: hairpin-store }
---
apiVersion: v1
kind: Service
metadata:
  name: hairpin-store
spec:
  selector: { app: hairpin-store }
  ports:
    - { port: 6379 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: hairpin-store
spec:
  podSelector:
    matchLabels: { app: hairpin-store }
  ingress:
    - from:
        - podSelector:
            matchLabels: { app: hairpin-master }
