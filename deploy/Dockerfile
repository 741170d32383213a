# The image for KFP steps in production: trainstep and its libraries, so that a pipeline holds no code and a step
# installs nothing. Build it from the commit that compiles your pipelines. From the repository's root:
#
#   docker build -f deploy/Dockerfile -t example.com/trainstep-step:1 .
#   export TRAINSTEP_KFP_PREBUILT_IMAGE=example.com/trainstep-step:1     # wherever pipelines are compiled
FROM python:3.12-slim
COPY . /src
RUN pip install --no-cache-dir /src && rm -rf /src
USER 65532
