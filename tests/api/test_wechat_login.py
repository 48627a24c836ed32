import json
from collections import Counter
from urllib.parse import parse_qsl, urlsplit

import pytest
from harness import bearer, eventually, invalid_field, outcome, pick, together
from providers.wechat_login import EVENTS_PATH, xml
from providers.wechat_pay import APPID


@pytest.fixture
def shop(wechat, world):
    return world.start(**wechat.settings)


def new_ticket(shop):
    return shop.ok("POST", "/v1/login/wechat/tickets")


def poll(shop, ticket):
    return shop.post(f"/v1/login/wechat/tickets/{ticket['id']}/token", {"secret": ticket["secret"]})


def by_qr(shop, wechat, person, follows=False):
    ticket = new_ticket(shop)
    assert wechat.push(shop, wechat.event(ticket, person, follows)).status == 200
    return poll(shop, ticket).body["user_id"]


def by_code(shop, wechat, person, kind):
    return shop.ok("POST", f"/v1/login/wechat/{kind}", {"code": wechat.code(person)})["user_id"]


@pytest.mark.race
def test_the_page_that_holds_the_secret_gets_the_first_scanners_token_once(shop, wechat, world):
    peer, ticket = world.start(**wechat.settings), new_ticket(shop)
    assert ticket["secret"] not in str(wechat.scenes) + str(world.sql("select * from login_tickets"))
    assert (poll(peer, ticket).status, poll(peer, ticket).body) == (202, {"state": "waiting"})
    for person in "first", "first", "second":
        assert wechat.push(peer, wechat.event(ticket, person)).body == b""
    assert poll(shop, {**ticket, "secret": "a guess"}).status == 404
    replies = together(lambda n: poll((shop, peer)[n % 2], ticket), range(8))
    assert Counter(reply.status for reply in replies) == {201: 1, 404: 7}
    login, = [reply.body for reply in replies if reply.status == 201]
    assert peer.get("/v1/login", headers=bearer(login["token"])) == {"user_id": login["user_id"]}
    assert login["user_id"] == by_qr(shop, wechat, "first", follows=True) != by_qr(shop, wechat, "second")


def test_an_expired_ticket_gives_nothing_and_is_deleted(shop, wechat, world):
    ticket = new_ticket(shop)
    wechat.push(shop, wechat.event(ticket, "a"))
    world.sql("update login_tickets set expires_at = now()")
    assert poll(shop, ticket).status == 404
    eventually(lambda: not world.sql("select 1 from login_tickets"))


def test_the_callback_url_is_verified(shop, wechat):
    reply = shop.call("GET", wechat.signed_query("signature", echostr="<b>123"))
    assert (reply.body, reply.headers.get_content_type()) == (b"<b>123", "text/plain")
    for trick in {"token": "other"}, {"age": 400}:
        assert outcome(shop.call("GET", wechat.signed_query("signature", echostr="1", **trick))) == "invalid_signature"


def test_only_a_fresh_safe_mode_event_for_this_account_binds_a_ticket(shop, wechat):
    ticket = new_ticket(shop)
    event = wechat.event(ticket, "a")
    bomb = '<!DOCTYPE xml [<!ENTITY a "aaaa">]><xml><Encrypt>&a;</Encrypt></xml>'
    assert {outcome(reply) for reply in [
        shop.post(wechat.signed_query("signature"), event.encode()),
        shop.post(wechat.signed_query("msg_signature"), xml(Encrypt="").encode()),
        shop.post(wechat.signed_query("msg_signature", "aaaa"), bomb.encode()),
        shop.post(wechat.signed_query("msg_signature", "A" * 43 + "="), xml(Encrypt="A" * 43 + "=").encode()),
        shop.post(EVENTS_PATH), wechat.push(shop, event, token="other"), wechat.push(shop, event, age=400),
        wechat.push(shop, event, appid="wx0000000000000009")]} == {"invalid_signature"}
    for other in xml(Event="subscribe", FromUserName="a", EventKey=""), xml(MsgType="text", Content="你好"), "not XML":
        assert wechat.push(shop, other).status == 200
    assert poll(shop, ticket).status == 202


def test_the_published_safe_mode_example_is_accepted(wechat, world):
    shop = world.start(**{**wechat.settings, "wechat_appid": "wxb11529c136998cb6"})
    encrypted = "jn1L23DB+6ELqJ+6bruv21Y6MD7KeIfP82D6gU39rmkgczbWwt5+3bnyg5K55bgVtVzd832WzZGMhkP72vVOfg=="
    assert shop.post(wechat.signed_query("msg_signature", encrypted), xml(Encrypt=encrypted).encode()).status == 200


def test_the_access_token_is_cached_and_renewed(shop, wechat):
    together(lambda _: new_ticket(shop), range(8))
    assert len(wechat.times("stable_token")) == 1
    wechat.access_token, wechat.expires_in = "revoked-and-replaced", 241
    new_ticket(shop)
    assert len(wechat.times("stable_token")) == 2
    eventually(lambda: new_ticket(shop) and len(wechat.times("stable_token")) == 3)


def test_a_failure_at_wechat_is_passed_on_and_loses_no_login(shop, wechat):
    wechat.fail("stable_token", (200, 40164))
    assert outcome(shop.post("/v1/login/wechat/tickets")) == "provider_unavailable"
    log = shop.daemon.log.read_text()
    assert "errcode 40164" in log and "accountsecret" not in log
    ticket = eventually(lambda: (reply := shop.post("/v1/login/wechat/tickets")).status == 201 and reply.body)
    wechat.push(shop, wechat.event(ticket, "a"))
    wechat.fail("user_info", (200, -1), (500, -1))
    assert [outcome(poll(shop, ticket)) for _ in range(3)] == ["provider_unavailable", "provider_unavailable", 201]


def test_web_login_returns_to_the_shared_link(shop, wechat):
    url = urlsplit(shop.get("/v1/login/wechat/web?return_to=/teams/1%3Fa%3Db&state=abcdefgh1")["url"])
    assert (url.netloc, url.path, url.fragment) == ("open.weixin.qq.com", "/connect/oauth2/authorize", "wechat_redirect")
    assert parse_qsl(url.query) == [("appid", APPID), ("redirect_uri", "https://shop.example/teams/1?a=b"),
                                    ("response_type", "code"), ("scope", "snsapi_userinfo"), ("state", "abcdefgh1")]
    for elsewhere in "https://evil.example", "@evil.example", ".evil.example/":
        assert invalid_field(shop.call("GET", f"/v1/login/wechat/web?return_to={elsewhere}&state=abcdefgh1")) == "return_to"
    code = {"code": wechat.code("a")}
    assert shop.ok("POST", "/v1/login/wechat/web", code)["user_id"] == by_qr(shop, wechat, "a")
    assert outcome(shop.post("/v1/login/wechat/web", code)) == "login_refused"
    assert outcome(shop.post("/v1/login/wechat/web", {"code": wechat.code("b", is_snapshotuser=1)})) == "login_refused"


@pytest.mark.race
def test_a_unionid_makes_one_person_one_buyer(shop, wechat):
    wechat.linked = {"a"}
    assert len(set(together(lambda n: by_code(shop, wechat, "a", ("web", "mini-program")[n % 2]), range(8)))) == 1
    assert by_qr(shop, wechat, "a") == by_code(shop, wechat, "a", "mini-program")
    older, younger = by_qr(shop, wechat, "b"), by_code(shop, wechat, "b", "mini-program")
    assert len({older, younger, by_qr(shop, wechat, "c")}) == 3
    wechat.linked.add("b")
    by_code(shop, wechat, "b", "mini-program")
    assert by_qr(shop, wechat, "b") == by_code(shop, wechat, "b", "mini-program") == older
    mergers = [json.loads(line) for line in shop.daemon.log.read_text().splitlines() if "one person" in line]
    assert [pick(line, "kept retired") for line in mergers] == [(older, younger)]


def test_logins_are_off_until_configured(shared):
    shop = shared.shops[0]
    assert {shop.post(f"/v1/login/{path}", body).status for path, body in [
        ("guest", None), ("wechat/tickets", None), ("wechat/events", None), ("wechat/web", {"code": "1"}),
        ("wechat/mini-program", {"code": "1"})]} == {404}
