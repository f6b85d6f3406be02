from .cart import Item

def unclosed():
    Item(1, [2
    return Item()

class Wrong(a b):
    def lost(self): ...

def sound():
    text = f"{unclosed()
    return unclosed()
