# The nodes keep nothing. This is a StatefulSet only so that a Service can pick each one by name.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: vedette-node
spec:
  replicas: 3
  podManagementPolicy: Parallel
  # HAProxy must have seen one node come back before an upgrade stops the next.
  minReadySeconds: 10
  serviceName: vedette-node
  selector:
    matchLabels:
      app.kubernetes.io/component: node
  template:
    metadata:
      labels:
        app.kubernetes.io/component: node
    spec:
      automountServiceAccountToken: false
      # The Service called vedette would add variables that look like settings.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 8420
        runAsGroup: 8420
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: node
      containers:
        - name: vedette
          image: vedette
          env:
            - name: VEDETTE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef: { name: vedette, key: admin-token }
            - name: VEDETTE_DB
              valueFrom:
                secretKeyRef: { name: vedette, key: database-url }
            # HAProxy's pods may have any address, so the NetworkPolicy keeps others out.
            - name: VEDETTE_TRUSTED_PROXY
              value: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10
          ports:
            - { name: http, containerPort: 8420 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          # Not /readyz, or an outage of the database would restart every node.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
          resources:
            requests: { cpu: 250m, memory: 256Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
# These are the names in haproxy.cfg. Each keeps its address when its pod is replaced.
apiVersion: v1
kind: Service
metadata:
  name: node1
spec:
  selector:
    statefulset.kubernetes.io/pod-name: vedette-node-0
  ports:
    - { name: http, port: 8420 }
---
apiVersion: v1
kind: Service
metadata:
  name: node2
spec:
  selector:
    statefulset.kubernetes.io/pod-name: vedette-node-1
  ports:
    - { name: http, port: 8420 }
---
apiVersion: v1
kind: Service
metadata:
  name: node3
spec:
  selector:
    statefulset.kubernetes.io/pod-name: vedette-node-2
  ports:
    - { name: http, port: 8420 }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: vedette-node
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/component: node
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/component: haproxy
        # Prometheus. The nodes believe its X-Forwarded headers too, so both the pod and its
        # namespace must be marked. Under matchLabels, kustomize would add our own label.
        - namespaceSelector:
            matchExpressions:
              - { key: vedette-scraper, operator: In, values: ["true"] }
          podSelector:
            matchExpressions:
              - { key: vedette-scraper, operator: In, values: ["true"] }
      ports:
        - port: 8420
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: vedette-node
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: node
