import json
import secrets
import time
from urllib.parse import parse_qsl

from .base import Refusal, StandIn
from .signing import signer

SECRET_KEY, WEBHOOK_SECRET, API_VERSION = "sk_test_standin", "whsec_c3RhbmQtaW4", "2026-12-16.endive"


def metadata(form):
    return {name[len("metadata["):-1]: value for name, value in form.items() if name.startswith("metadata[")}


class Stripe(StandIn):
    ROUTES = {
        "POST /v1/payment_intents": "prepay",
        "GET /v1/payment_intents/([^/]+)": "query",
        "POST /v1/payment_intents/([^/]+)/cancel": "close",
        "POST /v1/refunds": "refund",
        "GET /v1/refunds": "list_refunds",
        "GET /v1/refunds/([^/]+)": "query_refund",
    }
    name = "stripe"

    def __init__(self):
        self.intents, self.charged_at, self.refunds, self.replays = {}, {}, {}, {}

    @property
    def settings(self):
        return {"stripe_url": self.url, "stripe_secret_key": SECRET_KEY, "stripe_publishable_key": "pk_test_standin",
                "stripe_webhook_secret": WEBHOOK_SECRET}

    def check(self, request):
        assert (request.headers["Authorization"], request.headers["Stripe-Version"]) == (f"Bearer {SECRET_KEY}", API_VERSION)
        assert request.method == "GET" or request.headers["Content-Type"] == "application/x-www-form-urlencoded"
        request.form = dict(parse_qsl(request.body.decode()))

    def handle(self, request, name, arguments):
        """The first answer under a key is replayed, even a 500."""
        key = request.headers["Idempotency-Key"]
        assert key or name not in ("prepay", "refund")
        with self.lock:
            body, reply = self.replays.get(key) or (request.body, super().handle(request, name, arguments))
            assert body == request.body
            if key and reply[0] not in (401, 409, 429):
                self.replays[key] = body, reply
            return reply

    def error(self, code):
        return {"error": {"type": "invalid_request_error", "code": code, "message": f"It quotes {SECRET_KEY}"}}

    def prepay(self, request):
        form, name = request.form, f"pi_{secrets.token_hex(8)}"
        assert form["currency"].islower() and form["automatic_payment_methods[enabled]"] == "true"
        if int(form["amount"]) < 50:
            raise Refusal(400, "amount_too_small")
        self.intents[name] = {"id": name, "object": "payment_intent", "amount": int(form["amount"]), "amount_received": 0,
                              "currency": form["currency"], "client_secret": f"{name}_secret_1", "latest_charge": None,
                              "status": "requires_payment_method", "metadata": metadata(form)}
        return self.intents[name]

    def trade(self, attempt):
        intent, = [each for each in self.intents.values()
                   if each["metadata"]["shopd_attempt"] == attempt["id"].replace("-", "")]
        return intent

    def query(self, request, name):
        expands = request.query.get("expand[0]") == "latest_charge" and name in self.charged_at
        return {**self.intents[name], **({"latest_charge": {"created": self.charged_at[name]}} if expands else {})}

    def close(self, request, name):
        if not self.intents[name]["status"].startswith("requires_"):
            raise Refusal(400, "payment_intent_unexpected_state")
        self.intents[name]["status"] = "canceled"
        return self.intents[name]

    def refund(self, request):
        intent, amount = self.intents[request.form["payment_intent"]], int(request.form["amount"])
        number = request.form["metadata[shopd_refund]"]
        assert number not in self.refunds, "paid out twice"
        assert amount + sum(each["amount"] for each in self.refunds.values()
                            if each["payment_intent"] == intent["id"] and each["status"] != "failed") <= intent["amount"]
        self.refunds[number] = {"id": f"re_{secrets.token_hex(8)}", "object": "refund", "payment_intent": intent["id"],
                                "amount": amount, "status": "pending", "metadata": metadata(request.form)}
        return self.refunds[number]

    def list_refunds(self, request):
        return {"object": "list", "has_more": False,
                "data": [each for each in self.refunds.values()
                         if each["payment_intent"] == request.query["payment_intent"]]}

    def query_refund(self, request, name):
        return next(each for each in self.refunds.values() if each["id"] == name)

    # What happens on Stripe's side. Each of the first two gives the event's object, which may then be sent.

    def pay(self, attempt, at=None, **changes):
        with self.lock:
            intent = self.trade(attempt)
            intent |= {"status": "succeeded", "amount_received": intent["amount"], "latest_charge": "ch_1"}
            self.charged_at[intent["id"]] = int(at or time.time())
            return {**intent, **changes}

    def end_refund(self, number, result):
        self.refunds[number] |= {"status": "succeeded"} if result == "succeeded" else {
            "status": "failed", "failure_reason": "expired_or_canceled_card"}
        return dict(self.refunds[number])

    def is_closed(self, attempt):
        return self.trade(attempt)["status"] == "canceled"

    def refunded(self):
        return [each["amount"] for each in self.refunds.values() if each["status"] != "failed"]

    def notify(self, shop, subject, forged=False, age=0, **event):
        body = json.dumps({"id": f"evt_{secrets.token_hex(8)}", "object": "event", "livemode": False,
                           "created": int(time.time()),
                           "type": f"{subject['object']}.{subject['status']}", "data": {"object": subject},
                           **event}, indent=2)
        header = signer.stripe_header(body, "whsec_forger" if forged else WEBHOOK_SECRET, int(time.time() - age))
        rolled = header.replace(",v1=", f",v1={'0' * 64},v1=")
        return shop.post("/v1/payments/stripe/notifications", body.encode(), headers={"Stripe-Signature": rolled})
