import json
import shop.cart
from shop import Basket, choose


def test_chains(box: shop.cart.Box[shop.cart.Item]):
    shop.cart.GiftCart.empty().add("a").total()
    with Basket() as basket:
        basket.newest.price()
    for item in basket:
        item.price()
    box.open().price()
    choose(True).charge()
    json.dumps([])


def test_shadowing(choose):
    choose()
    [Basket() for Basket in []]


def test_construction(pair: tuple[Basket, shop.cart.GiftCart]):
    shop.cart.Box(shop.cart.Item()).open().price()
    object.__new__(Basket).total()
    pair[0].total()
