apiVersion: apps/v1
kind: Deployment
metadata:
  name: vedette-haproxy
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/component: haproxy
  template:
    metadata:
      labels:
        app.kubernetes.io/component: haproxy
    spec:
      automountServiceAccountToken: false
      # Stopping, it waits for every WebSocket to close, which none will. Clients connect again.
      terminationGracePeriodSeconds: 10
      securityContext:
        runAsNonRoot: true
        # The image names its user, and Kubernetes needs the number.
        runAsUser: 99
        runAsGroup: 99
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/component: haproxy
      containers:
        - name: haproxy
          image: docker.io/library/haproxy:2.6
          # HAProxy's own resolver ignores search domains, and so would lose node1. Without it, the
          # system looks each name up at the start, which is enough for a Service.
          command:
            - sh
            - -ec
            - |
              sed '/default-server resolvers/d' /config/haproxy.cfg >/tmp/haproxy.cfg
              exec haproxy -W -db -f /tmp/haproxy.cfg
          ports:
            - { name: http, containerPort: 8420 }
          # Any HTTP request would be answered by a node, and say nothing of HAProxy.
          livenessProbe:
            tcpSocket: { port: http }
          readinessProbe:
            tcpSocket: { port: http }
            periodSeconds: 2
          resources:
            requests: { cpu: 100m, memory: 128Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: config, mountPath: /config, readOnly: true }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: config
          configMap: { name: vedette-haproxy }
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: vedette
spec:
  selector:
    app.kubernetes.io/component: haproxy
  ports:
    - { name: http, port: 8420 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: vedette-haproxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/component: haproxy
