import { CreditCard, FlaskConical } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import { shop } from '../../api/shop';
import { useLoad } from '../../lib/load';
import { money } from '../../lib/money';
import { Button } from '../../ui/button';
import { Countdown } from '../../ui/countdown';
import { Card } from '../../ui/page';
import type { OrderProps } from '../orders/props';
import { t } from '../text';
import { StripeForm } from './stripe';
import { WechatPay } from './wechat';

const CHECK_MS = 5000;

export function Payment({ order, onChange }: OrderProps) {
  const { id } = order;
  const { query } = useLocation();
  const [paysByCard, setPaysByCard] = useState(false);
  // A provider's notification may be late, so once the buyer may have paid, the shop is told to ask.
  const [mayHavePaid, setMayHavePaid] = useState('paying' in query);
  useLoad(
    async () => mayHavePaid && onChange(await call('POST /v1/orders/{id}/payments/check', { id })),
    [mayHavePaid],
    { everyMs: CHECK_MS },
  );
  const provider = {
    orderId: id,
    returnUrl: `${location.origin}/orders/${id}?paying`,
    onHandedOver: () => setMayHavePaid(true),
  };

  const payInSandbox = async () => {
    const attempt = await call('POST /v1/orders/{id}/payments', { id, body: { provider: 'sandbox' } });
    onChange(await call('POST /v1/payments/{id}/pay', { id: attempt.id }));
  };
  const offers = (name: (typeof shop.payment_providers)[number]) => shop.payment_providers.includes(name);
  return (
    <Card>
      <div class="due">
        <strong>{money(order.total)}</strong>
        {order.pay_deadline && (
          <span class="clock">
            {t('Time left to pay')} <Countdown to={order.pay_deadline} />
          </span>
        )}
      </div>
      {offers('wechat') && <WechatPay {...provider} />}
      {offers('stripe') &&
        (paysByCard ? (
          <StripeForm {...provider} />
        ) : (
          <Button kind="primary" icon={CreditCard} onClick={() => setPaysByCard(true)}>
            {t('Pay by card')}
          </Button>
        ))}
      {offers('sandbox') && (
        <Button kind="primary" icon={FlaskConical} onClick={payInSandbox}>
          {t('Pay with test money')}
        </Button>
      )}
      {!shop.payment_providers.length && (
        <p class="muted">{t('Please pay for this order on our website or in our app.')}</p>
      )}
    </Card>
  );
}
