FROM python:3.11-slim

COPY . /source
# CI runs this script outside Docker, and then the site that it installs.
RUN /source/scripts/install /opt/pokercalc \
    && useradd --system --uid 10001 --no-create-home pokercalc \
    && install --directory --owner pokercalc /data

ENV PATH=/opt/pokercalc/bin:$PATH POKERCALC_DATA_DIR=/data
USER 10001
VOLUME /data
# The only folder that this user can write to, so a backup with a bare name lands there.
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["pokercalc", "--host", "0.0.0.0"]
