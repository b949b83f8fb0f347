# NDT on PostgreSQL and Redis, behind Caddy, which gets its own certificate. See docs/hosting/deploying.md.
name: ndt

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?Put DOMAIN=table.example.org in deploy/.env}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [ndt]

  ndt:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    restart: unless-stopped
    environment:
      NDT_PUBLIC_URL: https://${DOMAIN}
      NDT_ALLOWED_HOSTS: 127.0.0.1
      NDT_WORKERS: ${WORKERS:-2}
      DATABASE_URL: postgres://ndt@postgres/ndt
      PGPASSWORD: ${DATABASE_PASSWORD:?Put a random DATABASE_PASSWORD in deploy/.env}
      REDIS_URL: redis://redis:6379/0
      # No port is published, so only Caddy can connect, and it overwrites the forwarding headers.
      FORWARDED_ALLOW_IPS: "*"
    volumes:
      - data:/data
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: ndt
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ndt]
      interval: 5s
      start_period: 60s

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing that needs to be kept.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  certificates:
  data:
  database:
