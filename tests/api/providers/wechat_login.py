import json
import secrets
import time
from urllib.parse import urlencode

from .base import Refusal, StandIn
from .signing import signer
from .wechat_pay import APPID, PUBLIC_URL

MINI_APPID, TOKEN, AES_KEY = "wx0000000000000002", "callbacktoken", "abcdefghijklmnopqrstuvwxyz0123456789ABCDEFG"
SECRETS = {APPID: "accountsecret", MINI_APPID: "minisecret"}
EVENTS_PATH = "/v1/login/wechat/events"


def xml(**fields):
    return "<xml>" + "".join(f"<{name}><![CDATA[{text}]]></{name}>\n" for name, text in fields.items()) + "</xml>"


class WechatLogin(StandIn):
    """A person's openid is their name and the appid. Those in `.linked` have a unionid. Errors come with HTTP 200."""

    ROUTES = {
        "POST /cgi-bin/stable_token": "stable_token",
        "POST /cgi-bin/qrcode/create": "qrcode",
        "GET /cgi-bin/user/info": "user_info",
        "GET /sns/(oauth2/access_token|jscode2session)": "exchange",
    }

    def __init__(self):
        self.access_token, self.expires_in = secrets.token_urlsafe(400), 7200
        self.scenes, self.codes, self.linked = {}, {}, set()

    @property
    def settings(self):
        return {"wechat_url": self.url, "public_url": PUBLIC_URL, "wechat_appid": APPID, "wechat_secret": SECRETS[APPID],
                "wechat_token": TOKEN, "wechat_aes_key": AES_KEY, "wechat_mini_appid": MINI_APPID,
                "wechat_mini_secret": SECRETS[MINI_APPID]}

    def error(self, code):
        return {"errcode": code, "errmsg": "no"}

    def stable_token(self, request):
        assert json.loads(request.body) == {"grant_type": "client_credential", "appid": APPID, "secret": SECRETS[APPID]}
        return {"access_token": self.access_token, "expires_in": self.expires_in}

    def check_token(self, request):
        if request.query["access_token"] != self.access_token:
            raise Refusal(200, 40001)

    def qrcode(self, request):
        self.check_token(request)
        body, url = json.loads(request.body), f"http://weixin.example/q/{secrets.token_hex(8)}"
        self.scenes[url] = body["action_info"]["scene"]["scene_str"]
        assert body["action_name"] == "QR_STR_SCENE" and len(self.scenes[url]) <= 64 and body["expire_seconds"] <= 2592000
        return {"ticket": "t", "expire_seconds": body["expire_seconds"], "url": url}

    def identity(self, person, appid):
        return {"openid": f"{person}@{appid}", "unionid": f"union-{person}" if person in self.linked else ""}

    def user_info(self, request):
        self.check_token(request)
        return self.identity(request.query["openid"].split("@")[0], APPID)

    def exchange(self, request, kind):
        appid, name = (MINI_APPID, "js_code") if kind == "jscode2session" else (APPID, "code")
        code = request.query[name]
        assert request.query == {"appid": appid, "secret": SECRETS[appid], name: code, "grant_type": "authorization_code"}
        if code not in self.codes:
            raise Refusal(200, 40029)
        person, extra = self.codes.pop(code)
        return {**self.identity(person, appid), "session_key": "private", **extra}

    def code(self, person, **extra):
        code = secrets.token_hex(8) + "&+="
        self.codes[code] = person, extra
        return code

    def signed_query(self, name, encrypted="", token=TOKEN, age=0, **more):
        timestamp, nonce = str(int(time.time() - age)), str(secrets.randbelow(10 ** 9))
        signature = signer.message_signature(token, timestamp, nonce, encrypted)
        return f"{EVENTS_PATH}?{urlencode({name: signature, 'timestamp': timestamp, 'nonce': nonce, **more})}"

    def event(self, ticket, person, follows=False):
        return xml(ToUserName="gh_shop", FromUserName=f"{person}@{APPID}", CreateTime=int(time.time()), MsgType="event",
                   Event="SCAN" if follows else "subscribe",
                   EventKey=("" if follows else "qrscene_") + self.scenes[ticket["qr_content"]])

    def push(self, shop, message, appid=APPID, **signing):
        encrypted = signer.message_seal(AES_KEY, message, appid)
        return shop.post(self.signed_query("msg_signature", encrypted, encrypt_type="aes", **signing),
                         xml(ToUserName="gh_shop", Encrypt=encrypted).encode(), headers={"Content-Type": "text/xml"})
