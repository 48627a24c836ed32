// Inside WeChat its own payment sheet opens (JSAPI), a phone's browser switches to the app (H5), and any other
// screen shows a code to scan (Native).
import { MessageCircle } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call, hasCode } from '../../api/client';
import { Button } from '../../ui/button';
import { isInWechat, isPhone } from '../device';
import { QrCode } from '../qr-code';
import { t } from '../text';
import type { ProviderProps } from './provider';

declare global {
  interface Window {
    WeixinJSBridge?: { invoke(name: string, parameters: object, done: (result: { err_msg: string }) => void): void };
  }
}

async function openPaymentSheet(parameters: object) {
  if (!window.WeixinJSBridge)
    await new Promise((ready) => document.addEventListener('WeixinJSBridgeReady', ready, { once: true }));
  const result = await new Promise<{ err_msg: string }>((done) =>
    window.WeixinJSBridge?.invoke('getBrandWCPayRequest', parameters, done),
  );
  if (result.err_msg.endsWith(':fail')) throw new Error(t('The payment did not go through.'));
}

export function WechatPay({ orderId, returnUrl, onHandedOver }: ProviderProps) {
  const [codeUrl, setCodeUrl] = useState<string>();
  const pay = async (method: 'jsapi' | 'h5' | 'native') => {
    const { client } = await call('POST /v1/orders/{id}/payments', {
      id: orderId,
      body: { provider: 'wechat', method },
    });
    if (method === 'jsapi') await openPaymentSheet(client);
    if (client.h5_url) location.assign(`${client.h5_url}&redirect_url=${encodeURIComponent(returnUrl)}`);
    setCodeUrl(client.code_url);
    onHandedOver();
  };
  const payAsDeviceNeeds = () =>
    pay(isInWechat ? 'jsapi' : isPhone ? 'h5' : 'native').catch((error: unknown) => {
      // A buyer whom the merchant's site signed in has no openid, and their order belongs to that account.
      if (hasCode(error, 'wechat_login_required')) return pay('native');
      throw error;
    });

  if (codeUrl) return <QrCode content={codeUrl} label={t('Scan with WeChat to pay')} />;
  return (
    <Button kind="primary" icon={MessageCircle} onClick={payAsDeviceNeeds}>
      {t('WeChat Pay')}
    </Button>
  );
}
