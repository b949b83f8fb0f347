# From the repository's root: docker build --file deploy/Dockerfile --tag ndt .
FROM python:3.11 AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/ndt UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
RUN uv sync --no-dev --no-editable --extra s3

FROM python:3.11-slim
RUN useradd --system --uid 999 --user-group --create-home ndt && install -d -o ndt -g ndt -m 700 /data
COPY --from=build /opt/ndt /opt/ndt
ENV PATH=/opt/ndt/bin:$PATH NDT_DATA_DIR=/data NDT_OWNER_LINK=0 PYTHONUNBUFFERED=1
USER ndt
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=15s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["ndt"]
CMD ["serve", "--host", "0.0.0.0"]
