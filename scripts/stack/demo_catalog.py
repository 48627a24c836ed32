"""What the demo shop sells. A picture's name stands for web/static/demo-NAME.svg."""

from .client import Json


def product(code: str, title: str, category: str, price: int, description: str, *, pictures: str = "",
            variants: list[dict[str, str]] | None = None, **attributes: str) -> Json:
    skus = [{"code": "-".join([code, *options.values()]).upper(), "price": price, "stock": 500, "options": options}
            for options in variants or [{}]]
    return {"code": code, "title": title, "category": category, "description": description, "skus": skus,
            "attributes": attributes, "images": (pictures or code).split()}


PRODUCTS = [
    product("headphones", "Noise-cancelling headphones", "Electronics", 129900,
            "Soft over-ear cushions, and quiet wherever you are. They fold flat for the bag.",
            pictures="headphones headphones-sand", variants=[{"colour": "Black"}, {"colour": "Sand"}],
            Battery="40 hours", Weight="250 g"),
    product("tea", "龙井茶 Longjing tea, 250 g", "Kitchen", 16800,
            "Pan-fired spring leaves with a sweet chestnut note, in an airtight tin.", Harvest="Spring"),
    product("shirt", "Heavy cotton T-shirt", "Wear", 7900, "A thick jersey that keeps its shape.",
            variants=[{"fit": fit, "size": size} for fit in ("Regular", "Relaxed") for size in "SML"], Fabric="Cotton"),
    product("kettle", "Pour-over kettle", "Kitchen", 45900,
            "A slim spout for a steady pour, on a base that holds any temperature.", Capacity="0.9 l", Power="1200 W"),
    product("watch", "Fitness watch", "Electronics", 89900, "Tracks runs, swims and sleep.",
            variants=[{"case": "40mm"}, {"case": "44mm"}], Battery="7 days"),
    product("backpack", "Everyday backpack", "Wear", 32900, "Room for a laptop, lunch and a raincoat.", Volume="20 l"),
    product("lamp", "Adjustable desk lamp", "Home", 23900, "Warm, dimmable light where you need it.", Light="600 lm"),
    product("mug", "Stoneware mug", "Home", 5900, "Glazed in blue, and safe in the dishwasher.", Capacity="350 ml"),
]

MAIN_SALE_SKU = "HEADPHONES-BLACK"
SHORT_SALE_SKUS = ["WATCH-40MM", "LAMP", "BACKPACK"]
GROUP_BUY_SKUS = ["KETTLE", "TEA"]
