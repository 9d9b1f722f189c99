"""A hub on one Linux machine. Each learner logs in with their account there.

    jupyterhub -f deploy/jupyterhub/jupyterhub_config.py

Run it as root, and keep this folder and the Python environment readable by every learner.
"""

import os
from pathlib import Path

c = get_config()  # noqa: F821

# Put an HTTPS proxy in front: learners type their passwords here.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"
c.PAMAuthenticator.allowed_groups = {"learners"}

c.Spawner.default_url = "/course/"
c.Spawner.environment = {
    "JUPYTER_CONFIG_PATH": str(Path(__file__).resolve().parents[1] / "jupyter"),
    "COURSE_LANGUAGE": os.environ.get("COURSE_LANGUAGE", "en"),
}
# A class logs in all at once.
c.Spawner.start_timeout = c.Spawner.http_timeout = 180
# A learner's server ends after an hour without use. Their files stay.
c.Spawner.args = [
    "--ServerApp.shutdown_no_activity_timeout=3600",
    "--MappingKernelManager.cull_idle_timeout=3600",
]
