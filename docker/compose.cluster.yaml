# Three nodes behind HAProxy, with their games in PostgreSQL. See docs/containers.md.
name: vedette-cluster

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-node: &node
  <<: *confined
  build:
    context: ..
    dockerfile: docker/Dockerfile
  environment:
    VEDETTE_ADMIN_TOKEN: ${VEDETTE_ADMIN_TOKEN:?give a long random secret}
    VEDETTE_DB: postgresql://vedette@postgres/vedette
    # Not in the URL, where it would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?give a long random secret}
    VEDETTE_TRUSTED_PROXY: ${SUBNET_PREFIX:-10.84.20}.2
  networks: [front, database]
  depends_on:
    postgres:
      condition: service_healthy

services:
  node1: *node
  node2: *node
  node3: *node

  haproxy:
    <<: *confined
    image: docker.io/library/haproxy:2.6
    # The image's own signal waits for every WebSocket to close.
    stop_signal: SIGTERM
    volumes:
      - ./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro
    ports:
      - ${PUBLISH:-127.0.0.1:8420}:8420
    networks:
      front:
        # Fixed, since the nodes know their proxy by its address.
        ipv4_address: ${SUBNET_PREFIX:-10.84.20}.2
    depends_on: [node1, node2, node3]

  postgres:
    image: docker.io/library/postgres:15-bookworm
    environment:
      POSTGRES_USER: vedette
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?give a long random secret}
    healthcheck:
      # Over TCP, since the server that sets up a new database answers on the Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, vedette]
      interval: 5s
      start_period: 1m
    volumes:
      - games:/var/lib/postgresql/data
    networks: [database]
    restart: unless-stopped

networks:
  front:
    ipam:
      config:
        - subnet: ${SUBNET_PREFIX:-10.84.20}.0/24
          gateway: ${SUBNET_PREFIX:-10.84.20}.1
          # Keeps the nodes off HAProxy's address.
          ip_range: ${SUBNET_PREFIX:-10.84.20}.128/25
  database:
    internal: true

volumes:
  games:
