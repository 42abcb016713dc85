# Three nodes behind HAProxy. PostgreSQL and the secret are yours to make: see docs/containers.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - nodes.yaml
  - haproxy.yaml

labels:
  - pairs:
      app.kubernetes.io/name: vedette
    includeSelectors: true

images:
  - name: vedette
    # Where you have pushed the image.
    newName: registry.example.org/vedette
    newTag: 0.1.0

configMapGenerator:
  - name: vedette-haproxy
    files:
      # It is outside this folder, and so takes --load-restrictor LoadRestrictionsNone.
      - ../haproxy.cfg
