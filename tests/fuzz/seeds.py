"""Where each target starts: valid inputs, which the fuzzer then bends."""

import base64
import json

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from openapi import OPERATIONS

ID = "01900000-0000-7000-8000-00000000abcd"


def example(name, schema):
    """A value that comes close to satisfying a JSON schema."""
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {key: example(key, member) for key, member in schema["properties"].items()}
    if schema.get("format") == "date-time":
        return "2027-01-02T15:04:05.678+08:00"
    if schema["type"] == "array":
        return [example(name, schema["items"])]
    text = "https://shop.example/a" if "url" in name or name == "images" else "text" if "maxLength" in schema else ID
    return {"integer": schema.get("minimum", 1), "boolean": True, "object": {"colour": "红"}, "string": text}[schema["type"]]


def request(method, path, operation):
    query = "&".join(f"{each['name']}={example(each['name'], each['schema'])}".replace("=True", "=true")
                     for each in operation.get("parameters", []) if each.get("in") == "query")
    body = operation.get("requestBody", {}).get("content", {}).get("application/json")
    return "\n".join([method, path.replace("{id}", ID), query, json.dumps(example("", body["schema"])) if body else ""])


def base64url(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def token(header, **claims):
    parts = header, {"sub": "u1", "exp": 1900000000, **claims}
    return "\n".join(json.dumps(part, separators=(",", ":")) for part in parts)


def key_sets():
    key = ec.derive_private_key(1, ec.SECP256R1()).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    jwks = [{"kty": "EC", "crv": "P-256", "kid": "a", "use": "sig", "x": base64url(point[1:33]), "y": base64url(point[33:])},
            {"kty": "RSA", "alg": "RS256", "n": base64url(b"\xcd" * 256), "e": "AQAB"}]
    return [json.dumps({"keys": jwks}), key.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo) * 2]


def wechat_messages():
    xml = b"<xml><FromUserName><![CDATA[o1]]></FromUserName><Event>SCAN</Event><Encrypt>&#x4e2d;</Encrypt></xml>"
    plain = b"r" * 16 + len(xml).to_bytes(4, "big") + xml + b"wx1"
    padding = 32 - len(plain) % 32
    return [xml, b'<!DOCTYPE xml [<!ENTITY a "b">]>' + xml, plain + bytes([padding]) * padding, base64.b64encode(plain[:64])]


def payment_messages():
    number = ID.replace("-", "")
    intent = {"object": "payment_intent", "id": "pi_1", "status": "succeeded", "currency": "cny", "amount_received": 100,
              "client_secret": "s", "metadata": {"shopd_attempt": number}, "latest_charge": {"created": 1700000000}}
    refund = {"object": "refund", "id": "re_1", "status": "failed", "failure_reason": "r",
              "metadata": {"shopd_refund": number}}
    answers = [
        intent, refund, {"data": [refund], "has_more": True},
        *({"created": 1700000000, "livemode": False, "data": {"object": each}} for each in (intent, refund)),
        {"mchid": "1900000001", "appid": "wx1", "out_trade_no": number, "transaction_id": "42", "trade_state": "SUCCESS",
         "success_time": "2027-01-02T15:04:05+08:00", "amount": {"total": 100, "currency": "CNY"}, "code_url": "weixin://a"},
        {"mchid": "1900000001", "out_refund_no": number, "refund_id": "5", "status": "SUCCESS", "refund_status": "ABNORMAL"},
        {"resource": {"nonce": "0123456789ab", "associated_data": "transaction", "ciphertext": "A" * 44}}]
    errors = [{"error": {"type": "card_error", "code": "expired_card"}}, {"code": "ORDER_PAID", "message": "订单已支付"}]
    return [f"{status}\nt=1700000000,v1=abcd\n{json.dumps(body)}"
            for status, bodies in ((200, answers), (400, errors)) for body in bodies]


SEEDS = {
    "token": [token({"alg": "HS256", "typ": "JWT"}), token({"alg": "HS256"}, nbf=1.7e9),
              token({"alg": "HS256", "kid": "shopd-login"}, sub="~guest:1"),
              token({"alg": "ES256", "kid": "k"}, iss="https://idp.example", aud=["other", "shop"]),
              ".".join(map(base64url, (b'{"alg":"ES256"}', b'{"sub":"u1","exp":1900000000}', b"s" * 64)))],
    "key_set": key_sets(),
    "wechat_message": wechat_messages(),
    "payment": payment_messages(),
    "time": ["2027-01-02T15:04:05Z", "2028-02-29t23:59:59.123456-11:30", "1970-01-01T00:00:00+00:00",
             "9999-12-31T23:59:59.999z", "2016-12-31T23:59:60Z", "2027-01-02T15:04:61Z"],
    "money": ["1299.5", "1,299.50", "1.299,50", "1\u202f299,5", "1'299", "12,34,567.00", "¥ 80", "８０元", "CNY 0.01", "+9",
              "999999999999999"],
    "request": [request(*operation) for operation in OPERATIONS],
    "csv": [
        "text/csv\n\ufeffproduct_code,title,sku,price,stock,options,images\r\n"
        'P,"A ""tall"",\r\ncup",A-1,"1,299.50",3,colour=red; size=M,https://shop.example/a.png\r\n',
        'text/csv; charset="UTF-8"\nPrices\n\nSKU;Sku Status;attributes;notes\n\'=1;Retired;"{""a"":""b""}";x\n',
        "text/csv; charset=GB18030\nsku\ttitle\nA\t茶壶\n".encode("gb18030"),
        b"text/csv; charset=UTF-16\n" + "sku|brand\nA|\u3000B\u00a0\n".encode("utf-16"),
        "text/plain\nA\nB\n"],
    "setting": ["redis_url\nredis://user:p%40ss@[::1]:6379/2", "redis_sentinels\none:26379, [::1]:26379",
                "listen\n127.0.0.1:8080", "trusted_proxies\n10.0.0.0/8, ::1 2001:db8::/33", "currency\nCNY",
                "cors_origins\nhttps://shop.example, http://localhost:5173", "public_url\nhttps://shop.example",
                "captcha_verify_url\nhttps://captcha.example/verify?a=b", "public_url\nhttp:/shop.example",
                "trusted_proxies\n10.0.0.0/" + "9" * 20],
}
