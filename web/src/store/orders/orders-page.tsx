import { ReceiptText } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import type { Order } from '../../api/types';
import { usePages } from '../../lib/load';
import { money } from '../../lib/money';
import { dateTime } from '../../lib/time';
import { Countdown } from '../../ui/countdown';
import { OrderLine } from '../../ui/order';
import { Heading, Tabs } from '../../ui/page';
import { Empty, Listed } from '../../ui/states';
import { Badge, ORDER_STATUSES } from '../../ui/status';
import { t } from '../text';

const LINES_SHOWN = 3;
const FILTERS = (['pending_payment', 'paid', 'shipped', 'received'] as const).map(
  (status): [Order['status'], string] => [status, ORDER_STATUSES[status][0]],
);

function Summary({ order }: { order: Order }) {
  return (
    <a class="card" href={`/orders/${order.id}`}>
      <div class="spread">
        <small>{dateTime(order.created_at)}</small>
        <Badge of={ORDER_STATUSES[order.status]} />
      </div>
      {order.lines.slice(0, LINES_SHOWN).map((line) => (
        <OrderLine key={line.sku_id} line={line} />
      ))}
      {order.lines.length > LINES_SHOWN && (
        <small>{t('and {count} more', { count: order.lines.length - LINES_SHOWN })}</small>
      )}
      <div class="spread">
        <span class="clock">
          {order.status === 'pending_payment' && order.pay_deadline && (
            <>
              {t('Time left to pay')} <Countdown to={order.pay_deadline} />
            </>
          )}
        </span>
        <strong>{money(order.total)}</strong>
      </div>
    </a>
  );
}

export function OrdersPage() {
  const [status, setStatus] = useState<Order['status']>();
  const orders = usePages((cursor) => call('GET /v1/orders', { query: { status, cursor, limit: 10 } }), [status], {
    everyMs: 15_000,
  });
  return (
    <div class="narrow stack">
      <Heading title={t('My orders')} />
      <Tabs label={t('Status')} options={[[undefined, t('All')], ...FILTERS]} value={status} onChange={setStatus} />
      <Listed of={orders} empty={<Empty icon={ReceiptText} title={t('There are no orders here yet.')} />}>
        {(items) => items.map((order) => <Summary key={order.id} order={order} />)}
      </Listed>
    </div>
  );
}
