from goldfish.conversation import Message

ADDRESS = "Lives at 4417 Wisteria Crescent, Quimbleton"


def keep(memory, fact, **fields):
    return memory.add(fact, **{"source": "a chat", "purpose": "help", "consent": True} | fields)


def found(memory, query, **options):
    return [hit.record.fact for hit in memory.search(query, **options)]


def say(log, text, role="user"):
    return log.append(Message(role, text)).id


def texts(log):
    return [message.text for message in log.context()]
