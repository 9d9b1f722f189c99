"""Splits text where its tokens split, for showing to a reader."""

import codecs
from typing import NamedTuple

from goldfish.tokens.encodings import get_encoding


class Piece(NamedTuple):
    text: str
    token_ids: tuple[int, ...]


def split_into_pieces(text: str, encoding: str) -> list[Piece]:
    """One piece a token, except that tokens which share a character stay together.

    cl100k spends three tokens on 玫, each a fragment of its bytes; that is one piece.
    """
    table = get_encoding(encoding)
    decoder = codecs.getincrementaldecoder("utf-8")()
    pieces = []
    shown, token_ids = "", []
    for token_id in table.encode_ordinary(text):
        token_ids.append(token_id)
        shown += decoder.decode(table.decode_single_token_bytes(token_id))
        unfinished_bytes, _flags = decoder.getstate()
        if not unfinished_bytes:
            pieces.append(Piece(shown, tuple(token_ids)))
            shown, token_ids = "", []
    return pieces
