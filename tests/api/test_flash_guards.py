import json
from urllib.parse import parse_qs

from harness import NO_SUCH_ID, eventually, invalid_field, outcome, sleep_until, unique
from stack.client import instant
from standin import stand_in


def ask_for_code(shop, sale, user, **body):
    return shop.post(f"/v1/flash-sales/{sale}/codes", body, user=user)


def siteverify(request):
    form = parse_qs(request.body.decode())
    return 200, {}, json.dumps({"success": form == {"secret": ["s3&cret"], "response": ["a+human=茶"]}}).encode()


def test_a_code_is_bound_to_its_buyer_and_its_sale(shop, peer):
    sale, other, user = shop.new_sale(5, guard="code"), shop.new_sale(5, guard="code"), unique()
    code = ask_for_code(peer, sale, user).body["code"]
    for attempt in (shop.buy(sale, user), shop.buy(sale, user, key="k"), shop.buy(sale, code=code),
                    shop.buy(other, user, code=code), shop.buy(sale, user, code=code[:-2]), shop.buy(sale, user, code="茶"),
                    shop.buy(sale, user, code=code[:5] + ("A" if code[5] != "A" else "B") + code[6:])):
        assert (attempt.status, outcome(attempt)) == (403, "invalid_code")
    assert outcome(shop.buy(sale, user, code=code)) == 201


def test_codes_are_issued_only_inside_the_window(shop):
    coming, closed = shop.new_sale(1, guard="code", starts_at=instant(60)), shop.new_sale(1, guard="code")
    shop.ok("POST", f"/v1/admin/flash-sales/{closed}/close")
    assert [outcome(ask_for_code(shop, sale, "ann")) for sale in (coming, closed, NO_SUCH_ID)] == [
        "sale_not_started", "sale_ended", "not_found"]


def test_a_code_lapses_but_a_replay_still_finds_its_order(world):
    shop = world.start()
    shop.set(purchase_code_seconds=1)
    sale = shop.new_sale(5, guard="code", per_user_limit=5)

    def buy_in_time():
        issued = ask_for_code(shop, sale, "ann").body
        reply = shop.buy(sale, "ann", key="k", code=issued["code"])
        return reply.status == 201 and (issued, reply.body)

    issued, order = eventually(buy_in_time)
    sleep_until(issued["expires_at"])
    assert outcome(shop.buy(sale, "ann", code=issued["code"])) == "invalid_code"
    assert shop.bought(sale, "ann", key="k", code=issued["code"])["id"] == order["id"]


def test_a_captcha_sale_gives_codes_only_for_an_accepted_answer(world):
    with stand_in(siteverify) as service:
        shop = world.start(captcha_verify_url=service.url, captcha_secret="s3&cret")
        sale = shop.new_sale(5, guard="captcha")
        assert outcome(ask_for_code(shop, sale, "ann")) == "invalid_captcha" and not service.requests
        assert outcome(ask_for_code(shop, sale, "ann", captcha="a robot")) == "invalid_captcha"
        assert shop.bought(sale, "ann", code=ask_for_code(shop, sale, "ann", captcha="a+human=茶").body["code"])
        for broken in (500, {}, b'{"success":true}'), (200, {}, b"<html>"), (302, {"Location": "/"}, b""):
            service.answer = lambda request: broken
            assert outcome(ask_for_code(shop, sale, "bob", captcha="a+human=茶")) == "unavailable"
    assert outcome(ask_for_code(shop, sale, "bob", captcha="a+human=茶")) == "unavailable"
    assert "s3&cret" not in shop.daemon.log.read_text()


def test_a_captcha_needs_its_configuration(shop, world):
    terms = {"sku_id": shop.new_sku(1), "price": 1, "stock": 1, "starts_at": instant(0), "ends_at": instant(60)}
    assert invalid_field(shop.post("/v1/admin/flash-sales", {**terms, "guard": "captcha"})) == "guard"
    assert "captcha_secret" in world.daemon(captcha_verify_url="http://127.0.0.1:1").command("check-config").stderr
