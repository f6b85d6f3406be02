from . import cart
from .cart import Cart as Basket
from .pay.methods import *
