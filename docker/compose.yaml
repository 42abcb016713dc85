# One server, with its games in SQLite. See docs/containers.md.
name: vedette

services:
  vedette:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      VEDETTE_ADMIN_TOKEN: ${VEDETTE_ADMIN_TOKEN:?give a long random secret}
    ports:
      - ${PUBLISH:-127.0.0.1:8420}:8420
    volumes:
      - games:/var/lib/vedette
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

volumes:
  games:
