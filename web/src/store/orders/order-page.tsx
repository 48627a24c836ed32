import { call } from '../../api/client';
import type { Order } from '../../api/types';
import { useLoad } from '../../lib/load';
import { FormButton } from '../../ui/dialog';
import { CANCEL_REASONS, History, OrderLine, shortId, Totals } from '../../ui/order';
import { Card, Heading } from '../../ui/page';
import { Loaded, Notice } from '../../ui/states';
import { Badge, ORDER_STATUSES } from '../../ui/status';
import { TeamCard, useTeam } from '../group/team-card';
import { Payment } from '../payment/payment';
import { t } from '../text';
import { Delivery } from './delivery';
import type { OrderProps } from './props';
import { Refunds } from './refunds';

const CANCELLABLE: Order['status'][] = ['pending_payment', 'pending_confirmation', 'confirmed'];

function Team({ id }: { id: string }) {
  const team = useTeam(id).data;
  return team ? <TeamCard team={team} /> : null;
}

function Progress({ order }: { order: Order }) {
  const history = useLoad(
    () => call('GET /v1/orders/{id}/history', { id: order.id }),
    [order.status, order.refunds, order.refund_request],
  );
  return (
    <Card title={t('Progress')}>
      <Loaded of={history}>{({ items }) => <History entries={items} />}</Loaded>
    </Card>
  );
}

function Details(props: OrderProps) {
  const { order, onChange } = props;
  return (
    <div class="narrow stack">
      <Heading
        title={t('Order {number}', { number: shortId(order.id) })}
        back="/orders"
        badge={<Badge of={ORDER_STATUSES[order.status]} />}
      />
      {order.cancel_reason && (
        <Notice tone="neutral">
          {[CANCEL_REASONS[order.cancel_reason], order.cancel_note].filter(Boolean).join(' · ')}
        </Notice>
      )}
      {order.status === 'pending_payment' && <Payment {...props} />}
      {order.status === 'paid' && order.shippable && (
        <Notice tone="good">{t('Thank you! We are getting your order ready.')}</Notice>
      )}
      <Delivery {...props} />
      {order.team_id && <Team id={order.team_id} />}
      <Card>
        {order.lines.map((line) => (
          <OrderLine key={line.sku_id} line={line} />
        ))}
        <Totals of={order} />
      </Card>
      <Refunds {...props} />
      <Progress order={order} />
      <small>
        {t('Order ID')} {order.id}
      </small>
      {CANCELLABLE.includes(order.status) && (
        <FormButton
          kind="danger"
          label={t('Cancel order')}
          onSubmit={() => call('POST /v1/orders/{id}/cancel', { id: order.id }).then(onChange)}
        >
          <p>{t('The items will be released to other buyers.')}</p>
        </FormButton>
      )}
    </div>
  );
}

export function OrderPage({ id }: { id: string }) {
  const load = useLoad(() => call('GET /v1/orders/{id}', { id }), [], {
    everyMs: 5000,
    isWaiting: (order) => order.status === 'pending_payment',
  });
  return <Loaded of={load}>{(order) => <Details order={order} onChange={load.set} />}</Loaded>;
}
