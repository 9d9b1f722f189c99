"""tiktoken's real encodings, built from the tables in data/vocab instead of a download."""

import binascii
import gzip
import hashlib
import threading
import zlib
from functools import cache
from typing import TYPE_CHECKING

from goldfish.errors import GoldfishError
from goldfish.i18n import _
from goldfish.resources import DATA

if TYPE_CHECKING:
    from tiktoken import Encoding

ENCODINGS = ("cl100k_base", "o200k_base")
VOCAB = DATA / "vocab"

_swapping_loader = threading.Lock()


@cache
def get_encoding(name: str) -> "Encoding":
    if name not in ENCODINGS:
        raise GoldfishError(
            _("Unknown encoding {name!r}. Choose one of: {known}.").format(
                name=name, known=", ".join(ENCODINGS)
            )
        )
    from tiktoken import Encoding
    from tiktoken_ext import openai_public

    # tiktoken's own constructor supplies the split pattern and the pinned hash.
    with _swapping_loader:
        download = openai_public.load_tiktoken_bpe
        openai_public.load_tiktoken_bpe = read_table
        try:
            return Encoding(**getattr(openai_public, name)())
        finally:
            openai_public.load_tiktoken_bpe = download


def read_table(url: str, expected_hash: str) -> dict[bytes, int]:
    """Our copy of the table at `url`, if it has the hash that tiktoken pins."""
    path = VOCAB / f"{url.rpartition('/')[2]}.gz"
    try:
        table = gzip.decompress(path.read_bytes())
    except (OSError, EOFError, zlib.error):
        table = b""
    if hashlib.sha256(table).hexdigest() != expected_hash:
        raise GoldfishError(
            _("The vocabulary {path} is missing or damaged. Install Goldfish again.").format(
                path=path
            )
        )
    rows = map(bytes.split, table.splitlines())
    return {binascii.a2b_base64(token): int(rank) for token, rank in rows}
