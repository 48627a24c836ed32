import json
import time

import pytest
from harness import JWT_SECRET, bearer, eventually, invalid_field, outcome, seconds
from providers.signing import b64url, certificate, key_pair, signer
from standin import stand_in

IDP = {"idp_issuer": "https://id.example/realms/shop", "idp_audience": "shopd"}
KINDS = {"RS256": "RSA", "ES256": "EC"}


def token(algorithm="RS256", key="k1", kid=None, **claims):
    claims = {"sub": "42", "iss": IDP["idp_issuer"], "aud": "shopd", "exp": int(time.time()) + 600, **claims}
    return signer.jwt({"alg": algorithm, "kid": kid or key}, {name: value for name, value in claims.items() if value},
                      key if algorithm == "HS256" else key_pair(key, KINDS[algorithm]).private)


def jwks(*names, **members):
    return json.dumps({"keys": [{"kty": "oct", "k": "c2VjcmV0"}, *(
        {**signer.jwk(key_pair(name, kind).public), "kid": name, **members} for name in names for kind in KINDS.values())]})


def who(shop, credential):
    reply = shop.call("GET", "/v1/login", headers=bearer(credential))
    return reply.body["user_id"] if reply.status == 200 else reply.status


def test_tokens_of_the_previous_secret_work_until_it_is_removed(world):
    old = world.start(guest_login="true")
    rotating, rotated = (world.start(jwt_secret="n" * 32, **more) for more in ({"jwt_previous_secret": JWT_SECRET}, {}))
    guest = old.ok("POST", "/v1/login/guest")
    for credential, user in (token("HS256", JWT_SECRET, "any"), "42"), (guest["token"], guest["user_id"]):
        assert (who(rotating, credential), who(rotated, credential)) == (user, 401)
    assert who(rotated, rotating.ok("POST", "/v1/admin/login/tokens", {"user_id": "42"})["token"]) == "42"


def test_staff_mint_tokens_for_their_own_users_only(shop):
    login = shop.ok("POST", "/v1/admin/login/tokens", {"user_id": "张三"})
    assert who(shop, login["token"]) == "张三" and abs(seconds(login["expires_at"]) - time.time() - 7 * 86400) < 60
    for user_id in "~wechat:1", "张" * 43:
        assert invalid_field(shop.post("/v1/admin/login/tokens", {"user_id": user_id})) == "user_id"


def test_ids_from_different_sources_cannot_collide(world):
    shop = world.start(**IDP, idp_keys=jwks("k1"), guest_login="true")
    guest = shop.ok("POST", "/v1/login/guest")
    assert who(shop, token()) == "~idp.idp:42" and who(shop, token(sub=guest["user_id"])) == f"~idp.idp:{guest['user_id']}"
    for claimed in guest["user_id"], "~idp.idp:42":
        assert who(shop, token("HS256", JWT_SECRET, "shopd-login", sub=claimed)) == 401
    sale = shop.new_sale(5)
    buyers = [token(sub="x" * 127 + last) for last in "121"]
    assert [outcome(shop.post(f"/v1/flash-sales/{sale}/orders", headers=bearer(each))) for each in buyers] == [
        201, 201, "limit_reached"]


@pytest.mark.parametrize("algorithm", KINDS)
def test_an_identity_providers_token_must_be_whole_current_and_for_us(world, algorithm):
    shop = world.start(**IDP, idp_keys=jwks("k1"), idp_name="corp")
    good = token(algorithm)
    assert [who(shop, each) for each in (good, good, token(algorithm, aud=["account", "shopd"]))] == ["~idp.corp:42"] * 3
    header, claims, signature = good.split(".")
    assert {who(shop, each) for each in [
        token(algorithm, iss="https://id.example"), token(algorithm, iss=None), token(algorithm, aud="other"),
        token(algorithm, aud=None), token(algorithm, exp=int(time.time()) - 1), token(algorithm, exp=None),
        token(algorithm, sub=None), token(algorithm, nbf=int(time.time()) + 600), token(algorithm, "k2", kid="k1"),
        token(algorithm, "k2"), token("HS256", key_pair("k1").public, "k1"), f"{header}.{claims}.",
        f"{header}.{token(algorithm, sub='43').split('.')[1]}.{signature}",
        b64url(b'{"alg":"none"}') + f".{claims}."]} == {401}
    brief = token(algorithm, exp=int(time.time()) + 3)
    assert who(shop, brief) == "~idp.corp:42" and eventually(lambda: who(shop, brief) == 401)


def test_keys_can_come_from_a_file_of_pem_blocks(world, tmp_path):
    (tmp_path / "keys").write_bytes((key_pair("k1", "EC").public + certificate(key_pair("k2", "RSA"))).encode()
                                    .replace(b"\n", b"\r\n"))
    shop = world.start(**IDP, idp_keys_file=tmp_path / "keys")
    assert [who(shop, each) for each in (token("ES256"), token(key="k2"), token())] == ["~idp.idp:42"] * 2 + [401]


def test_settings_without_usable_keys_stop_the_start(world):
    for settings, named in [
            (IDP, "idp_jwks_url"), ({"idp_jwks_url": "https://id.example/jwks"}, "idp_issuer"),
            ({"idp_keys": jwks("k1"), "idp_issuer": "x"}, "idp_audience"),
            ({**IDP, "idp_keys": jwks("k1", use="enc")}, "idp_keys"),
            ({**IDP, "idp_keys": key_pair("weak", "RSA", 1024).public}, "idp_keys")]:
        assert named in world.daemon(**settings).command("check-config").stderr


@pytest.mark.race
def test_a_jwks_url_is_followed_through_an_outage_and_a_rotation(world):
    with stand_in(lambda request: (500, {}, b"")) as provider:
        shop, first = world.start(**IDP, idp_jwks_url=provider.url), token()
        assert who(shop, first) == 503
        provider.answer = lambda request, keys=jwks("k1"): (200, {}, keys.encode())
        eventually(lambda: who(shop, first) == "~idp.idp:42")
        provider.answer = lambda request: (200, {}, b"<html>")
        failures = shop.daemon.log.read_text().count("gave no")
        eventually(lambda: who(shop, token(key="k2")) and shop.daemon.log.read_text().count("gave no") > failures)
        assert who(shop, token("ES256")) == "~idp.idp:42"
        provider.answer = lambda request, keys=jwks("k2"): (200, {}, keys.encode())
        eventually(lambda: who(shop, token(key="k2")) == "~idp.idp:42")
        eventually(lambda: who(shop, first) == 401)
        fetches, began = len(provider.requests), time.time()
        assert {who(shop, token(kid=f"guess{n}")) for n in range(30)} <= {401, 503}
        assert len(provider.requests) - fetches <= 1 + (time.time() - began) / 3
