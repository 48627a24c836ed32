import type { Order } from '../../api/types';
import { money } from '../../lib/money';
import { Field, MoneyField, NumberField } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { Card } from '../../ui/page';
import { ActionForm } from '../parts/actions';
import { t } from '../text';
import type { OrderProps } from './steps';

function RefundFields({ order, amount }: { order: Order; amount?: number }) {
  return (
    <>
      <MoneyField
        label={t('Amount')}
        name="amount"
        initial={amount}
        hint={amount ? undefined : t('Leave empty for a full refund.')}
      />
      {order.lines.map((line) => (
        <NumberField
          key={line.sku_id}
          label={t('Units of {code} to put back on sale', { code: line.code })}
          name={line.sku_id}
          min={0}
          max={line.quantity}
          initial={0}
        />
      ))}
      <Field label={t('Note')} name="note" />
    </>
  );
}

function refundIn(values: Values, order: Order) {
  const restock = order.lines
    .map(({ sku_id }) => ({ sku_id, quantity: values.number(sku_id) }))
    .filter(({ quantity }) => quantity > 0);
  return {
    amount: values.optionalMoney('amount'),
    note: values.optionalText('note'),
    restock: restock.length ? restock : undefined,
  };
}

export function RefundButton({ order, onDone }: OrderProps) {
  if (!order.paid_amount || ['pending_payment', 'cancelled', 'refunded'].includes(order.status)) return null;
  return (
    <ActionForm
      route="POST /v1/admin/orders/{id}/refunds"
      id={order.id}
      kind="danger"
      label={t('Refund')}
      body={(values) => refundIn(values, order)}
      onDone={onDone}
    >
      <RefundFields order={order} />
    </ActionForm>
  );
}

export function RefundRequest({ order, onDone }: OrderProps) {
  const request = order.refund_request;
  if (request?.status !== 'open') return null;
  const answers = (
    <>
      <ActionForm
        route="POST /v1/admin/orders/{id}/refund-request/reject"
        id={order.id}
        label={t('Decline')}
        body={(values) => ({ note: values.optionalText('note') })}
        onDone={onDone}
      >
        <Field label={t('Note to the buyer')} name="note" />
      </ActionForm>
      <ActionForm
        route="POST /v1/admin/orders/{id}/refund-request/approve"
        id={order.id}
        kind="primary"
        label={t('Approve')}
        body={(values) => refundIn(values, order)}
        onDone={onDone}
      >
        <RefundFields order={order} amount={request.amount} />
      </ActionForm>
    </>
  );
  return (
    <Card title={t('The buyer asks for a refund of {amount}', { amount: money(request.amount) })} actions={answers}>
      <p class="prose">{request.reason}</p>
    </Card>
  );
}
