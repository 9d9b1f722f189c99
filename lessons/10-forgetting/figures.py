"""The numbers that this chapter's prose quotes."""

from goldfish.course.examples.customer_records import sample


def measure() -> dict[str, object]:
    return {f"{key}_days": record["days"] for key, record in sample()["records"].items()}
