// The signer of tests/api/providers/signing.py, on other people's libraries. Each line of input is [name, arguments].
import { createPrivateKey, createPublicKey } from 'node:crypto';
import { createInterface } from 'node:readline';

import { encrypt, getSignature } from '@wecom/crypto';
import { SignJWT, exportJWK, jwtVerify, type JWTHeaderParameters, type JWTPayload } from 'jose';
import { Webhook } from 'standardwebhooks';
import Stripe from 'stripe';
import wechatpay from 'wechatpay-axios-plugin';

const { Aes, Formatter, Rsa, Wechatpay } = wechatpay;

function stripeAt(url: string, key: string) {
  return new Stripe(key, { protocol: 'http', host: '127.0.0.1', port: new URL(url).port, telemetry: false });
}

const functions: Record<string, (...values: never[]) => unknown> = {
  wechat_sign: (timestamp: string, nonce: string, body: string, key: string) =>
    Rsa.sign(Formatter.response(timestamp, nonce, body), key),
  wechat_holds: (parts: string[], signature: string, key: string) =>
    Rsa.verify(Formatter.joinedByLineFeed(...parts), signature, key),
  wechat_request_holds: (method: string, path: string, time: string, nonce: string, body: string, signature: string,
    key: string) => Rsa.verify(Formatter.request(method, path, time, nonce, body), signature, key),
  wechat_seal: (text: string, key: string, nonce: string, associated: string) =>
    Aes.AesGcm.encrypt(text, key, nonce, associated),
  message_seal: (key: string, xml: string, appid: string) => encrypt(key, xml, appid),
  message_signature: getSignature,
  stripe_header: (payload: string, secret: string, timestamp: number) =>
    Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp }),
  jwt: (header: JWTHeaderParameters, claims: JWTPayload, key: string) =>
    new SignJWT(claims).setProtectedHeader(header).sign(header.alg === 'HS256' ? Buffer.from(key) : createPrivateKey(key)),
  jwk: (key: string) => exportJWK(createPublicKey(key)),

  jwt_claims: async (token: string, secret: string) => (await jwtVerify(token, Buffer.from(secret))).payload,
  webhook_event: (secret: string, body: string, headers: Record<string, string>) => new Webhook(secret).verify(body, headers),
  stripe_create_and_read: async (url: string, key: string, parameters: Stripe.PaymentIntentCreateParams) => {
    const intents = stripeAt(url, key).paymentIntents;
    return intents.retrieve((await intents.create(parameters)).id, { expand: ['latest_charge'] });
  },
  wechat_prepay: async (options: ConstructorParameters<typeof Wechatpay>[0], body: object) =>
    (await new Wechatpay(options).chain('v3/pay/transactions/native').post(body)).data as unknown,
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, values] = JSON.parse(line) as [string, never[]];
  try {
    console.log(JSON.stringify({ result: await functions[name](...values) }));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
