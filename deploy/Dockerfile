# UNTRIED: this image has never been built. From the top of the repository:
#
#   docker build -f deploy/Dockerfile -t goldfish .
#   docker run --rm --init -p 8866:8866 --memory 4g goldfish \
#       goldfish serve --host 0.0.0.0 --port 8866 --no-browser --base-url http://YOUR-ADDRESS:8866/
#
# It is also the learners' image for deploy/kubernetes.
FROM python:3.11-slim AS build
WORKDIR /course
COPY . .
RUN python -m venv /opt/goldfish \
 && /opt/goldfish/bin/pip install --no-cache-dir -c requirements.txt . jupyterhub jupyter-server-proxy

FROM python:3.11-slim
COPY --from=build /opt/goldfish /opt/goldfish
COPY deploy/jupyter /opt/goldfish/course-config
RUN useradd --create-home --uid 1000 jovyan
USER jovyan
WORKDIR /home/jovyan
ENV PATH=/opt/goldfish/bin:$PATH JUPYTER_CONFIG_PATH=/opt/goldfish/course-config
EXPOSE 8866
CMD ["goldfish", "serve", "--host", "0.0.0.0", "--port", "8866", "--no-browser"]
