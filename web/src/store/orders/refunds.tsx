import { call } from '../../api/client';
import { callOnce } from '../../api/once';
import { money } from '../../lib/money';
import { Button } from '../../ui/button';
import { FormButton } from '../../ui/dialog';
import { Field, MoneyField } from '../../ui/fields';
import { Card } from '../../ui/page';
import { Notice } from '../../ui/states';
import { Badge, REFUND_STATUSES } from '../../ui/status';
import { t } from '../text';
import type { OrderProps } from './props';

export function Refunds({ order, onChange }: OrderProps) {
  const { id, refunds, refund_request: request } = order;
  const mayAsk =
    order.paid_amount > 0 &&
    request?.status !== 'open' &&
    ['paid', 'ready_to_ship', 'shipped', 'received'].includes(order.status);
  if (!mayAsk && !request && !refunds.length) return null;

  const ask = (
    <FormButton
      label={t('Request a refund')}
      submit={t('Send request')}
      onSubmit={(values) =>
        callOnce('POST /v1/orders/{id}/refund-request', {
          id,
          body: { reason: values.text('reason'), amount: values.optionalMoney('amount') },
        }).then(onChange)
      }
    >
      <Field label={t('Reason')} name="reason" required />
      <MoneyField label={t('Amount')} name="amount" hint={t('Leave empty for a full refund.')} />
    </FormButton>
  );
  const withdraw = (
    <Button onClick={() => call('DELETE /v1/orders/{id}/refund-request', { id }).then(onChange)}>
      {t('Withdraw request')}
    </Button>
  );
  return (
    <Card title={t('Refunds')} actions={request?.status === 'open' ? withdraw : mayAsk && ask}>
      {request?.status === 'open' && (
        <Notice>{t('We are reviewing your request for {amount}.', { amount: money(request.amount) })}</Notice>
      )}
      {request?.status === 'rejected' && (
        <Notice tone="warn">
          {t('Your request was declined.')} {request.note}
        </Notice>
      )}
      {refunds.map((refund) => (
        <div class="spread" key={refund.id}>
          <strong>{money(refund.amount)}</strong>
          <Badge of={REFUND_STATUSES[refund.status]} />
        </div>
      ))}
    </Card>
  );
}
