"""Small conversations that several tests give to the product."""

MARKUP = "<img src=x onerror=alert(1)>"


def chat(turns=12, opening="My order number is 4417."):
    messages = [{"role": "system", "content": "You work in a flower shop."}]
    for turn in range(turns):
        question = opening if turn == 0 else f"What would suit table {turn}? " * 6
        reply = f"For table {turn} I would take tulips in a low bowl. " * 10
        messages += [{"role": "user", "content": question}, {"role": "assistant", "content": reply}]
    return [*messages, {"role": "user", "content": "Which order was mine?"}]
