import { call } from '../../api/client';
import type { Order } from '../../api/types';
import { useLoad } from '../../lib/load';
import { money } from '../../lib/money';
import { dateTime } from '../../lib/time';
import { AddressFields, addressIn, AddressText } from '../../ui/address';
import { Field } from '../../ui/fields';
import { CANCEL_REASONS, History, OrderLine, shortId, Totals } from '../../ui/order';
import { Card, Facts, Heading } from '../../ui/page';
import { Loaded, Notice } from '../../ui/states';
import { Badge, ORDER_KINDS, ORDER_STATUSES } from '../../ui/status';
import { ActionForm } from '../parts/actions';
import { Table } from '../parts/table';
import { t } from '../text';
import { RefundButton, RefundRequest } from './refund-forms';
import { refundColumns } from './refunds';
import { Steps, type OrderProps } from './steps';

const UNSHIPPED: Order['status'][] = ['pending_payment', 'pending_confirmation', 'confirmed', 'paid', 'ready_to_ship'];

function Delivery({ order, onDone }: OrderProps) {
  const edit = UNSHIPPED.includes(order.status) && (
    <ActionForm
      route="PUT /v1/admin/orders/{id}/address"
      id={order.id}
      kind="quiet"
      label={t('Edit address')}
      submit={t('Save')}
      body={addressIn}
      onDone={onDone}
    >
      <AddressFields address={order.address} />
    </ActionForm>
  );
  return (
    <Card title={t('Delivery')} actions={edit}>
      {order.address ? <AddressText address={order.address} /> : <p class="muted">{t('No address yet')}</p>}
      <Facts
        of={[
          [t('Carrier'), order.carrier],
          [t('Tracking number'), order.tracking_number],
        ]}
      />
    </Card>
  );
}

function Particulars({ order }: { order: Order }) {
  const related = (filter: string, value: string | null, text = value) =>
    value && <a href={`/admin/orders?${filter}=${encodeURIComponent(value)}`}>{text}</a>;
  return (
    <Card title={t('Details')}>
      <Facts
        of={[
          [t('Order ID'), order.id],
          [t('Buyer ID'), related('user_id', order.user_id)],
          [
            t('Kind'),
            order.flash_sale_id ? (
              <a href={`/admin/sales/${order.flash_sale_id}`}>{ORDER_KINDS.flash}</a>
            ) : (
              ORDER_KINDS[order.kind]
            ),
          ],
          [t('Team'), related('team_id', order.team_id, t('Its orders'))],
          [
            t('Paid'),
            order.payment_method === 'cash_on_delivery'
              ? `${money(order.paid_amount)} · ${t('Cash on delivery')}`
              : money(order.paid_amount),
          ],
          [
            t('Payment deadline'),
            order.status === 'pending_payment' && order.pay_deadline && dateTime(order.pay_deadline),
          ],
          [t('Cancelled'), order.cancel_reason && CANCEL_REASONS[order.cancel_reason]],
        ]}
      />
    </Card>
  );
}

function obstacleToPacking(order: Order) {
  if (order.shippable || !['paid', 'confirmed'].includes(order.status) || order.refund_request?.status === 'open')
    return null;
  return order.address
    ? t('It can be packed once its team is complete.')
    : t('It can be packed once it has an address.');
}

export function OrderPage({ id }: { id: string }) {
  const load = useLoad(
    () => Promise.all([call('GET /v1/admin/orders/{id}', { id }), call('GET /v1/admin/orders/{id}/history', { id })]),
    [],
    { everyMs: 5000 },
  );
  const onDone = load.reload;
  const addNote = (
    <ActionForm
      route="POST /v1/admin/orders/{id}/notes"
      id={id}
      kind="quiet"
      label={t('Add a note')}
      body={(values) => ({ note: values.text('note') })}
      onDone={onDone}
    >
      <Field label={t('Note')} name="note" required hint={t('The buyer does not see it.')} />
    </ActionForm>
  );
  return (
    <Loaded of={load}>
      {([order, history]) => (
        <>
          <Heading
            title={t('Order {number}', { number: shortId(id) })}
            back="/admin/orders"
            badge={<Badge of={ORDER_STATUSES[order.status]} />}
          >
            <Steps order={order} onDone={onDone} />
            <RefundButton order={order} onDone={onDone} />
          </Heading>
          {obstacleToPacking(order) && <Notice>{obstacleToPacking(order)}</Notice>}
          <RefundRequest order={order} onDone={onDone} />
          {order.refunds.length > 0 && (
            <Card title={t('Refunds')}>
              <Table rows={order.refunds} columns={refundColumns(onDone)} />
            </Card>
          )}
          <div class="columns">
            <div class="stack">
              <Card title={t('Items')}>
                {order.lines.map((line) => (
                  <OrderLine key={line.sku_id} line={line} />
                ))}
                <Totals of={order} />
              </Card>
              <Card title={t('History')} actions={addNote}>
                <History entries={history.items} showsWho />
              </Card>
            </div>
            <div class="stack">
              <Delivery order={order} onDone={onDone} />
              <Particulars order={order} />
            </div>
          </div>
        </>
      )}
    </Loaded>
  );
}
