"""The labs of the course: one package a chapter, one file a lab."""

from goldfish_widgets.kit.page import open_chapter

__all__ = ["open_chapter"]
