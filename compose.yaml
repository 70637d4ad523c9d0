# Needs POKERCALC_SECRET_KEY and POSTGRES_PASSWORD in .env. REDIS_PASSWORD there gives Redis a password of its own.
# See docs/deployment.md.
services:
  site:
    build: .
    restart: unless-stopped
    stop_grace_period: 35s
    ports: ["127.0.0.1:8000:8000"]
    env_file: .env
    environment:
      POKERCALC_SECRET_KEY: ${POKERCALC_SECRET_KEY:?}
      DATABASE_URL: postgres://pokercalc:${POSTGRES_PASSWORD:?}@postgres/pokercalc
      REDIS_URL: redis://:${REDIS_PASSWORD:-${POSTGRES_PASSWORD}}@redis/0
    volumes: ["site:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: pokercalc
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "pokercalc"]
      interval: 5s
  redis:
    image: redis:7
    restart: unless-stopped
    # It holds only the keys of jobs, which are queued again if they are lost, so nothing is written to disk.
    command: ["redis-server", "--save", "", "--requirepass", "${REDIS_PASSWORD:-${POSTGRES_PASSWORD}}"]
volumes:
  site:
  postgres:
