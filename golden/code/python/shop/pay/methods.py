class Card:
    def charge(self): ...


class Cash:
    def charge(self): ...


def choose(online):
    if online:
        method = Card()
    else:
        method = Cash()
    method.charge()
    return method


def settle(method: Card | Cash, other):
    if isinstance(method, Card):
        method.charge()
        return
    method.charge()
    other.charge()
    match other:
        case Cash() as cash:
            cash.charge()
