# One image for `migrate`, `web`, `worker` and `scheduler`. docs/reference/deploying.md says how to run it.
FROM python:3.11-slim-bookworm AS build

WORKDIR /source
COPY . .
RUN python -m venv /opt/branchwise \
    && /opt/branchwise/bin/pip install --no-cache-dir --constraint constraints.txt .


FROM python:3.11-slim-bookworm

# Graphviz needs the libraries. The fonts let it draw more than Latin, Greek and Cyrillic.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        libglib2.0-0 libx11-6 libxext6 libxrender1 libexpat1 \
        fonts-noto-cjk fonts-noto-color-emoji fonts-noto-core \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --home-dir /var/lib/branchwise branchwise \
    && install -d -o branchwise -m 700 /var/lib/branchwise /var/cache/branchwise
COPY --from=build /opt/branchwise /opt/branchwise
RUN /opt/branchwise/bin/python -c 'from branchwise.formats import graphviz; graphviz.check()'

ENV PATH=/opt/branchwise/bin:$PATH \
    BRANCHWISE_DATA=/var/lib/branchwise \
    BRANCHWISE_CACHE=/var/cache/branchwise
USER 10001
WORKDIR /var/lib/branchwise
EXPOSE 8000
ENTRYPOINT ["branchwise"]
CMD ["web", "--host", "0.0.0.0"]
