FROM python:3.13-slim

ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1

# For Japanese pictures, and for Chinese, Japanese, Korean and right-to-left names.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-noto-cjk libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /src
COPY requirements.txt .
RUN pip install --requirement requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY engine engine
COPY renderer renderer
COPY tools/build_hook.py tools/
RUN pip install --no-deps .

RUN useradd --uid 10001 tzolkin && install --directory --owner tzolkin /data
USER tzolkin
WORKDIR /data
VOLUME /data
ENV TZOLKIN_DATABASE=/data/tzolkin.sqlite3

HEALTHCHECK --interval=1m --timeout=30s --start-period=5m CMD ["tzolkin", "status"]
ENTRYPOINT ["tzolkin"]
CMD ["run"]
