# From the top of the checkout: docker build -f docker/Dockerfile -t vedette .

# It must be Debian 12, the one system on which ./dev installs what it needs.
ARG BASE=docker.io/library/debian:12-slim

FROM ${BASE} AS build
ARG CMAKE_BUILD_PARALLEL_LEVEL
WORKDIR /source
COPY . .
RUN ./dev package

FROM ${BASE}
# The package names its own libraries. Webhooks need the certificates, and the health check curl.
RUN --mount=type=bind,from=build,source=/source/build,target=/mnt \
  apt-get update -qq && \
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    /mnt/vedette_*.deb ca-certificates curl && \
  apt-get clean && rm -rf /var/lib/apt/lists/* && \
  groupadd --gid 8420 vedette && \
  useradd --uid 8420 --gid 8420 --home-dir /var/lib/vedette --shell /usr/sbin/nologin vedette && \
  install -d -o 8420 -g 8420 -m 0700 /var/lib/vedette

ENV VEDETTE_LISTEN=0.0.0.0:8420
# With a read-only root, the volume is the only place for temporary files.
ENV TMPDIR=/var/lib/vedette
# A number, so that Kubernetes can tell that it is not root.
USER 8420:8420
# Every command then finds vedette.db without being told.
WORKDIR /var/lib/vedette
VOLUME /var/lib/vedette
EXPOSE 8420

# Not /readyz, since a restart mends neither a full disk nor a lost database. A certificate would
# not name this address, hence --insecure.
HEALTHCHECK --interval=10s --timeout=5s --start-period=1m \
  CMD curl --fail --silent --show-error --max-time 4 --noproxy '*' --insecure \
    "http${VEDETTE_TLS_CERT:+s}://127.0.0.1:${VEDETTE_LISTEN##*:}/healthz" || exit 1

ENTRYPOINT ["vedette"]
CMD ["serve"]
