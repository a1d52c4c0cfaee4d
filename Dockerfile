FROM python:3.13-slim

ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1

WORKDIR /src
COPY requirements.txt .
RUN pip install --requirement requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY engine engine
COPY renderer renderer
RUN pip install --no-deps .

RUN useradd --uid 10001 tzolkin && install --directory --owner tzolkin /data
USER tzolkin
WORKDIR /data
VOLUME /data
ENV TZOLKIN_DATABASE=/data/tzolkin.sqlite3

ENTRYPOINT ["tzolkin"]
CMD ["run"]
