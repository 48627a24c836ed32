import json
import re
import secrets
import time
from datetime import datetime, timedelta, timezone

from .base import Refusal, StandIn
from .signing import certificate, key_pair, signer

MCHID, APPID, SERIAL, API_KEY = "1900000001", "wx0000000000000001", "5157F09EFDC096DE15EBE81A47057A72", "k" * 16 + "3" * 16
PUBLIC_KEY_ID, PUBLIC_URL = "PUB_KEY_ID_0119000000010001", "https://shop.example"
NOTIFY_PATH = "/v1/payments/wechat/notifications"


class WechatPay(StandIn):
    ROUTES = {
        "POST /v3/pay/transactions/(native|jsapi|h5)": "prepay",
        "GET /v3/pay/transactions/out-trade-no/([^/]+)": "query",
        "POST /v3/pay/transactions/out-trade-no/([^/]+)/close": "close",
        "POST /v3/refund/domestic/refunds": "refund",
        "GET /v3/refund/domestic/refunds/([^/]+)": "query_refund",
        "GET /v3/certificates": "certificates",
    }
    name = "wechat"

    def __init__(self, mode="public key"):
        self.mode, self.serials = mode, ["CERT1"] if mode == "certificate" else []
        self.trades, self.refunds, self.min_refund_gap = {}, {}, 60

    @property
    def settings(self):
        public_key = {"wechat_pay_public_key_id": PUBLIC_KEY_ID, "wechat_pay_public_key": key_pair(PUBLIC_KEY_ID).public}
        return {"wechat_pay_url": self.url, "public_url": PUBLIC_URL, "wechat_pay_mchid": MCHID, "wechat_pay_appid": APPID,
                "wechat_pay_serial": SERIAL, "wechat_pay_private_key": key_pair("merchant").private,
                "wechat_pay_api_v3_key": API_KEY, **(public_key if self.mode == "public key" else {})}

    def check(self, request):
        scheme, parameters = request.headers["Authorization"].split(" ", 1)
        given = dict(re.findall(r'(\w+)="([^"]*)"', parameters))
        assert (scheme, given["mchid"], given["serial_no"]) == ("WECHATPAY2-SHA256-RSA2048", MCHID, SERIAL)
        assert abs(int(given["timestamp"]) - time.time()) < 300 and len(given["nonce_str"]) <= 32
        assert "application/json" in request.headers["Accept"] and request.headers["User-Agent"]
        assert request.method == "GET" or "application/json" in request.headers["Content-Type"]
        assert signer.wechat_request_holds(request.method, request.path, given["timestamp"], given["nonce_str"],
                                           request.body.decode(), given["signature"], key_pair("merchant").public)
        request.json = json.loads(request.body) if request.body else None

    def signature(self, body, serial, signed_by=None, age=0):
        timestamp, nonce = str(int(time.time() - age)), secrets.token_hex(16)
        return {"Wechatpay-Serial": serial, "Wechatpay-Timestamp": timestamp, "Wechatpay-Nonce": nonce,
                "Wechatpay-Signature": signer.wechat_sign(timestamp, nonce, body, key_pair(signed_by or serial).private)}

    def headers(self, request, body):
        wants_public_key = request.headers["Wechatpay-Serial"] == PUBLIC_KEY_ID and "certificates" not in request.path
        serial = PUBLIC_KEY_ID if wants_public_key or not self.serials else self.serials[-1]
        return {"Content-Type": "application/json",
                **self.signature(body, serial, "forger" if request.fault == "forged" else None)}

    def error(self, code):
        return {"code": code, "message": "错误"}

    def seal(self, text, associated):
        nonce = secrets.token_hex(6)
        return {"algorithm": "AEAD_AES_256_GCM", "nonce": nonce, "associated_data": associated,
                "ciphertext": signer.wechat_seal(text, API_KEY, nonce, associated)}

    def certificates(self, request):
        if not self.serials:
            raise Refusal(404, "RESOURCE_NOT_EXISTS")
        return {"data": [{"serial_no": serial,
                          "encrypt_certificate": self.seal(certificate(key_pair(serial)), "certificate")}
                         for serial in self.serials]}

    def prepay(self, request, kind):
        body, number = request.json, request.json["out_trade_no"]
        assert re.fullmatch(r"[\w|*-]{6,32}", number) and 0 < len(body["description"].encode()) <= 127
        assert (body["mchid"], body["notify_url"]) == (MCHID, PUBLIC_URL + NOTIFY_PATH) and body["amount"]["total"] >= 1
        assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\+08:00", body["time_expire"])
        assert ("payer" in body) == (kind == "jsapi")
        assert kind != "h5" or body["scene_info"]["payer_client_ip"] and body["scene_info"]["h5_info"]["type"] == "Wap"
        assert number not in self.trades, "a repeat puts the first QR code out of use"
        self.trades[number] = {"appid": body["appid"], "mchid": MCHID, "out_trade_no": number, "trade_state": "NOTPAY",
                               "amount": {"total": body["amount"]["total"], "currency": "CNY"}, "asked": body}
        return {"native": {"code_url": f"weixin://wxpay/bizpayurl?pr={number}"}, "jsapi": {"prepay_id": f"wx{number}"},
                "h5": {"h5_url": f"https://wx.example/pay?prepay_id={number}&package=1"}}[kind]

    def trade(self, attempt):
        return self.trades[attempt["id"].replace("-", "")]

    def query(self, request, number):
        assert request.query == {"mchid": MCHID}
        return self.trades[number]

    def close(self, request, number):
        assert request.json == {"mchid": MCHID}
        if "transaction_id" in self.trades[number]:
            raise Refusal(400, "ORDERPAID")
        self.trades[number]["trade_state"] = "CLOSED"

    def refund(self, request):
        body, number = request.json, request.json["out_refund_no"]
        trade, = [trade for trade in self.trades.values() if trade.get("transaction_id") == body["transaction_id"]]
        assert re.fullmatch(r"[\w|*@-]{1,64}", number) and body["amount"]["currency"] == "CNY"
        assert body["amount"]["total"] == trade["amount"]["total"]
        if number not in self.refunds:
            earlier = [each for each in self.refunds.values()
                       if each["transaction_id"] == body["transaction_id"] and each["status"] != "CLOSED"]
            assert all(time.time() - each["at"] >= self.min_refund_gap for each in earlier)
            assert sum(each["amount"]["refund"] for each in [*earlier, body]) <= trade["amount"]["total"]
            self.refunds[number] = {**body, "mchid": MCHID, "refund_id": secrets.token_hex(8), "status": "PROCESSING",
                                    "at": time.time()}
            trade["trade_state"] = "REFUND"
        return self.refunds[number]

    def query_refund(self, request, number):
        if number not in self.refunds:
            raise Refusal(404, "RESOURCE_NOT_EXISTS")
        return self.refunds[number]

    # What happens on WeChat Pay's side. Each of the first two gives the notification, which may then be sent.

    def pay(self, attempt, at=None, **changes):
        with self.lock:
            trade = self.trade(attempt)
            paid_at = datetime.fromtimestamp(at or time.time(), timezone(timedelta(hours=8)))
            trade |= {"trade_state": "SUCCESS", "transaction_id": f"42{secrets.randbelow(10 ** 20)}",
                      "success_time": paid_at.isoformat(timespec="seconds")}
            trade["amount"]["payer_total"] = 1  # a coupon
            return {**trade, **changes}

    def end_refund(self, number, result):
        refund = self.refunds[number]
        refund["status"] = {"succeeded": "SUCCESS", "void": "CLOSED", "stuck": "ABNORMAL"}[result]
        return {"refund_status": refund["status"], **{key: value for key, value in refund.items() if key != "status"}}

    def is_closed(self, attempt):
        return self.trade(attempt)["trade_state"] == "CLOSED"

    def refunded(self):
        return [each["amount"]["refund"] for each in self.refunds.values() if each["status"] != "CLOSED"]

    def notify(self, shop, resource, serial=None, forged=False, age=0, headers=None):
        body = json.dumps({"id": secrets.token_hex(8), "resource_type": "encrypt-resource", "summary": "支付成功",
                           "resource": self.seal(json.dumps(resource), "transaction")}, ensure_ascii=False)
        serial = serial or (PUBLIC_KEY_ID if self.mode == "public key" else self.serials[-1])
        signature = self.signature(body, serial, "forger" if forged else None, age)
        return shop.post(NOTIFY_PATH, body.encode(), headers={**signature, **(headers or {})})
