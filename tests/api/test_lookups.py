"""Reads that share a batch."""

import random

import pytest
from harness import NO_SUCH_ID, together, unique


@pytest.mark.race
def test_each_read_in_a_mixed_crowd_gets_its_own_answer(world):
    shop = world.start()
    sale, offer, hidden = shop.new_sale(20), shop.new_offer(), shop.new_sku(1, status="draft")
    reads = [(f"/v1/products/{shop.get(f'/v1/admin/skus/{hidden}')['product_id']}", None, "code", "not_found")]
    for _ in range(12):
        order = shop.bought(sale)
        owner, team = order["user_id"], shop.seated(offer)["team_id"]
        product = shop.get(f"/v1/admin/skus/{shop.new_sku(1)}")["product_id"]
        reads += [(f"/v1/orders/{order['id']}", owner, "id", order["id"]),
                  (f"/v1/orders/{order['id']}", unique(), "code", "not_found"),
                  (f"/v1/flash-sales/{sale}/me", owner, "order_id", order["id"]),
                  (f"/v1/skus/{offer['sku_ids'][0]}/group-buy", owner, "group_buy_id", offer["id"]),
                  (f"/v1/products/{product}", None, "id", product),
                  (f"/v1/teams/{team}", None, "id", team),
                  (f"/v1/teams/{NO_SUCH_ID}", None, "code", "not_found")] * 2
    random.Random(1).shuffle(reads)
    answers = together(lambda read: shop.call("GET", read[0], user=read[1]).body.get(read[2]), reads)
    assert answers == [expected for *_, expected in reads]
