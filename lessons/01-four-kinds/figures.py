"""The numbers that this chapter's prose quotes."""

from goldfish.resources import DATA, read_yaml


def measure() -> dict[str, object]:
    shop = read_yaml(DATA / "price-list.yaml")
    return {"price": shop["prices"][shop["asked_about"]], "prices": len(shop["prices"])}
