"""All signing and encrypting that the stand-ins do. With INTEROP set, other people's libraries do it instead."""
import base64
import functools
import hashlib
import hmac
import json
import os
import subprocess
import threading
from datetime import datetime
from types import SimpleNamespace

from cryptography import x509
from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, padding, rsa, utils
from cryptography.hazmat.primitives.ciphers import Cipher, aead, algorithms, modes


@functools.cache
def key_pair(name, kind="RSA", bits=2048):
    key = rsa.generate_private_key(65537, bits) if kind == "RSA" else ec.generate_private_key(ec.SECP256R1())
    pem = serialization.Encoding.PEM
    return SimpleNamespace(
        private=key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()).decode(),
        public=key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo).decode())


def certificate(pair):
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "stand-in")])
    start = datetime(2020, 1, 1)
    builder = x509.CertificateBuilder(name, name, load(pair.public), 1, start, start.replace(year=2049))
    return builder.sign(load(pair.private), hashes.SHA256()).public_bytes(serialization.Encoding.PEM).decode()


@functools.cache
def load(pem):
    if "PRIVATE" in pem:
        return serialization.load_pem_private_key(pem.encode(), None)
    return serialization.load_pem_public_key(pem.encode())


def b64(data):
    return base64.b64encode(data).decode()


def b64url(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def lines(parts):
    return "".join(f"{part}\n" for part in parts).encode()


def number(value, size=None):
    return value.to_bytes(size or (value.bit_length() + 7) // 8, "big")


class Own:
    def wechat_sign(self, timestamp, nonce, body, private):
        return b64(load(private).sign(lines([timestamp, nonce, body]), padding.PKCS1v15(), hashes.SHA256()))

    def wechat_holds(self, parts, signature, public):
        try:
            load(public).verify(base64.b64decode(signature), lines(parts), padding.PKCS1v15(), hashes.SHA256())
        except InvalidSignature:
            return False
        return True

    def wechat_request_holds(self, method, path, timestamp, nonce, body, signature, public):
        return self.wechat_holds([method, path, timestamp, nonce, body], signature, public)

    def wechat_seal(self, text, key, nonce, associated):
        return b64(aead.AESGCM(key.encode()).encrypt(nonce.encode(), text.encode(), associated.encode()))

    def message_seal(self, aes_key, xml, appid):
        key = base64.b64decode(aes_key + "=")
        plain = os.urandom(16) + number(len(xml.encode()), 4) + xml.encode() + appid.encode()
        fill = 32 - len(plain) % 32
        return b64(Cipher(algorithms.AES(key), modes.CBC(key[:16])).encryptor().update(plain + bytes([fill] * fill)))

    def message_signature(self, *parts):
        return hashlib.sha1("".join(sorted(parts)).encode()).hexdigest()

    def stripe_header(self, body, secret, timestamp):
        return f"t={timestamp},v1={hmac.digest(secret.encode(), f'{timestamp}.{body}'.encode(), 'sha256').hex()}"

    def jwt(self, header, claims, key):
        signed = ".".join(b64url(json.dumps(part).encode()) for part in (header, claims)).encode()
        if header["alg"] == "HS256":
            signature = hmac.digest(key.encode(), signed, "sha256")
        elif header["alg"] == "RS256":
            signature = load(key).sign(signed, padding.PKCS1v15(), hashes.SHA256())
        else:
            pair = utils.decode_dss_signature(load(key).sign(signed, ec.ECDSA(hashes.SHA256())))
            signature = b"".join(number(half, 32) for half in pair)
        return f"{signed.decode()}.{b64url(signature)}"

    def jwk(self, public):
        numbers = load(public).public_numbers()
        if isinstance(numbers, rsa.RSAPublicNumbers):
            return {"kty": "RSA", "n": b64url(number(numbers.n)), "e": b64url(number(numbers.e))}
        return {"kty": "EC", "crv": "P-256", "x": b64url(number(numbers.x, 32)), "y": b64url(number(numbers.y, 32))}


class Libraries:
    """Calls tests/interop/libraries.ts, a line of JSON each way."""

    def __init__(self, script):
        self.lock = threading.Lock()
        self.node = subprocess.Popen(["node", "--experimental-global-webcrypto", script],  # for Node 18
                                     stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __getattr__(self, name):
        def call(*arguments):
            with self.lock:
                print(json.dumps([name, arguments]), file=self.node.stdin, flush=True)
                reply = json.loads(self.node.stdout.readline())
            assert "error" not in reply, reply["error"]
            return reply["result"]
        return call


signer = Libraries(os.environ["INTEROP"]) if "INTEROP" in os.environ else Own()
