# UNTRIED: these values for the Zero to JupyterHub chart have never been run on a cluster.
# Push the image of deploy/Dockerfile to your registry, add a login under hub.config, and then:
#
#   helm upgrade --install goldfish jupyterhub/jupyterhub --values deploy/kubernetes/values.yaml
#
# The image's jupyterhub must have the same major version as the chart's.
# docs/classroom.md has the measured cost of a seat, from which the sizes below follow.
singleuser:
  image:
    name: YOUR-REGISTRY/goldfish
    tag: "0.1.0"
  cmd: jupyterhub-singleuser
  defaultUrl: /course/
  extraEnv:
    COURSE_LANGUAGE: en
  memory:
    # A learner with one chapter open in the book and one in Lab.
    guarantee: 640M
    # Room for more chapters, and for a large log.
    limit: 2G
  cpu:
    # Reading costs nothing; starting a server or a chapter takes a core for a moment.
    guarantee: 0.1
    limit: 1
  storage:
    capacity: 1Gi

hub:
  # The number of seats.
  activeServerLimit: 100

cull:
  enabled: true
  timeout: 3600
