import { PackageCheck, Truck } from 'lucide-preact';
import type { Order } from '../../api/types';
import { Field, MoneyField } from '../../ui/fields';
import { Action, ActionForm } from '../parts/actions';
import { hoursFromNow, TimeField, timeIn } from '../parts/time-field';
import { t } from '../text';

export interface OrderProps {
  order: Order;
  onDone: () => void;
}

function AwaitingPayment({ order, onDone }: OrderProps) {
  const target = { id: order.id, onDone };
  return (
    <>
      <ActionForm
        route="POST /v1/admin/orders/{id}/payments"
        {...target}
        label={t('Record a payment')}
        body={(values) => ({ reference: values.text('reference'), amount: values.money('amount') })}
      >
        <Field label={t('Payment reference')} name="reference" required />
        <MoneyField label={t('Amount')} name="amount" required initial={order.total} />
      </ActionForm>
      <ActionForm
        route="POST /v1/admin/orders/{id}/extend"
        {...target}
        label={t('Extend deadline')}
        body={(values) => ({ until: timeIn(values, 'until') })}
      >
        <TimeField label={t('New deadline')} name="until" initial={hoursFromNow(1)} />
      </ActionForm>
    </>
  );
}

/** What can be done next to an order in its status. */
export function Steps({ order, onDone }: OrderProps) {
  const target = { id: order.id, onDone };
  const is = (...statuses: Order['status'][]) => statuses.includes(order.status);
  const isUnpaid =
    is('pending_payment') || (order.payment_method === 'cash_on_delivery' && !order.paid_amount && !is('cancelled'));
  return (
    <>
      {is('pending_payment') && <AwaitingPayment order={order} onDone={onDone} />}
      {is('pending_confirmation') && (
        <Action route="POST /v1/admin/orders/{id}/confirm" {...target} kind="primary" label={t('Confirm')} />
      )}
      {is('paid', 'confirmed') && (
        <Action
          route="POST /v1/admin/orders/{id}/pack"
          {...target}
          kind="primary"
          icon={PackageCheck}
          label={t('Pack')}
          disabled={!order.shippable}
        />
      )}
      {is('ready_to_ship', 'shipped') && (
        <ActionForm
          route="POST /v1/admin/orders/{id}/ship"
          {...target}
          {...(is('shipped') ? { label: t('Correct tracking') } : { label: t('Ship'), kind: 'primary' })}
          icon={Truck}
          body={(values) => ({ carrier: values.text('carrier'), tracking_number: values.text('tracking_number') })}
        >
          <Field label={t('Carrier')} name="carrier" required initial={order.carrier} />
          <Field label={t('Tracking number')} name="tracking_number" required initial={order.tracking_number} />
        </ActionForm>
      )}
      {is('shipped') && <Action route="POST /v1/admin/orders/{id}/receive" {...target} label={t('Mark as received')} />}
      {isUnpaid && (
        <ActionForm
          route="POST /v1/admin/orders/{id}/cancel"
          {...target}
          kind="danger"
          label={t('Cancel order')}
          body={(values) => ({ note: values.optionalText('note') })}
        >
          <Field label={t('Note to the buyer')} name="note" />
        </ActionForm>
      )}
    </>
  );
}
