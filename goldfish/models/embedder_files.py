"""Finds an ONNX model's two files: in a folder, in the hub's cache, or on the hub."""

import hashlib
import io
from pathlib import Path
from typing import Any, NamedTuple

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.models.embedder import Progress

TOKENIZER = "tokenizer.json"
NETWORK = "onnx/model.onnx"
PATIENCE_SECONDS = 10


class ModelFiles(NamedTuple):
    name: str
    tokenizer: Path
    network: Path


def model_files(model: str, progress: Progress | None = None) -> ModelFiles:
    folder = Path(model).expanduser()
    if folder.is_absolute() or model.startswith(".") or folder.is_dir():
        return _in_folder(folder)
    try:
        return _in_cache(model) or _from_hub(model, progress)
    except GoldfishError:
        raise
    except Exception as error:  # The hub's client passes on the errors of several libraries.
        raise GoldfishError(_why_not(model, error)) from error


def _in_folder(folder: Path) -> ModelFiles:
    networks = [path for path in (folder / NETWORK, folder / "model.onnx") if path.is_file()]
    if not networks or not (folder / TOKENIZER).is_file():
        raise GoldfishError(
            _("{folder} must be a folder that holds tokenizer.json and model.onnx.").format(
                folder=folder
            )
        )
    # Named by its content, so that a store never mixes the vectors of two models.
    try:
        with networks[0].open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:8]
    except OSError as error:
        raise GoldfishError(_("{path} cannot be read.").format(path=networks[0])) from error
    return ModelFiles(f"{folder.resolve().name}@{digest}", folder / TOKENIZER, networks[0])


def _in_cache(model: str) -> ModelFiles | None:
    from huggingface_hub import try_to_load_from_cache

    tokenizer, network = (try_to_load_from_cache(model, name) for name in (TOKENIZER, NETWORK))
    if isinstance(tokenizer, str) and isinstance(network, str):
        return ModelFiles(model, Path(tokenizer), Path(network))
    return None


def _from_hub(model: str, progress: Progress | None) -> ModelFiles:
    from huggingface_hub import get_hf_file_metadata, hf_hub_download, hf_hub_url
    from tqdm import tqdm

    # A download retries for a long time. Asking for the sizes first fails at once.
    total = sum(
        get_hf_file_metadata(hf_hub_url(model, name), timeout=PATIENCE_SECONDS).size or 0
        for name in (NETWORK, TOKENIZER)
    )
    report, done = progress or (lambda done, total: None), 0

    class Reporter(tqdm):  # type: ignore[misc]
        def __init__(self, **settings: Any) -> None:
            super().__init__(file=io.StringIO(), disable=True)
            self.update(settings.get("initial", 0))

        def update(self, n: int = 1) -> None:
            nonlocal done
            done = min(total, done + n)
            report(done, total)

    tokenizer, network = (
        Path(hf_hub_download(model, name, tqdm_class=Reporter)) for name in (TOKENIZER, NETWORK)
    )
    report(total, total)
    return ModelFiles(model, tokenizer, network)


def _why_not(model: str, error: Exception) -> str:
    from huggingface_hub.errors import HFValidationError, OfflineModeIsEnabled

    status = getattr(getattr(error, "response", None), "status_code", None)
    if isinstance(error, HFValidationError):
        text = _("{model} is neither a folder nor a model's name, such as owner/model.")
    elif status in (401, 403, 404):
        text = _("The hub offers no model {model} with onnx/model.onnx and tokenizer.json.")
    elif isinstance(error, OfflineModeIsEnabled):
        text = _("The model {model} is not on this computer, and HF_HUB_OFFLINE is set.")
    elif isinstance(error, OSError) and error.errno:
        text = _("The model {model} could not be saved: {reason}.")
    else:
        text = _("The model {model} is not on this computer, and the hub cannot be reached.")
    return text.format(model=model, reason=getattr(error, "strerror", ""))
