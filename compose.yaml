# docker compose up --detach --build
services:
  tzolkin:
    build: .
    # Docker would restart a bot with a bad token for ever, so it waits instead of exiting.
    command: [run, --stay-up]
    env_file: .env
    environment:
      TZOLKIN_DATABASE: /data/tzolkin.sqlite3
    volumes:
      - tzolkin:/data
    restart: unless-stopped
    init: true
    healthcheck:
      test: [CMD, tzolkin, status]
      interval: 1m
      timeout: 30s
      start_period: 5m
    logging:
      driver: local  # It rotates its files, which the default does not.

volumes:
  tzolkin:
    name: tzolkin
