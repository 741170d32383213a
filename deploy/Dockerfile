# The image for KFP steps on a cluster that has no package index. It holds the libraries that a step
# would otherwise install; the step still carries trainstep itself. From the repository's root:
#
#   docker build -f deploy/Dockerfile -t example.com/trainstep-step:1 .
#   export TRAINSTEP_KFP_IMAGE=example.com/trainstep-step:1     # wherever pipelines are compiled
FROM python:3.12-slim
COPY . /src
RUN pip install --no-cache-dir /src && rm -rf /src
USER 65532
