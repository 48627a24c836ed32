import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { usePages } from '../../lib/load';
import { money } from '../../lib/money';
import { dateTime } from '../../lib/time';
import { Heading } from '../../ui/page';
import { Badge, REFUND_STATUSES, statusOptions } from '../../ui/status';
import { Action, ActionForm, Export } from '../parts/actions';
import { StatusTabs, useFilters } from '../parts/filters';
import { PagedTable, type Column } from '../parts/table';
import { t } from '../text';
import { OrderLink } from './orders-table';

type Refund = Schemas['Refund'];

const CAUSES: Record<Refund['cause'], string> = {
  staff: t('By staff'),
  buyer_request: t('At the buyer’s request'),
  already_paid: t('Paid twice'),
  order_cancelled: t('Paid after cancellation'),
  wrong_amount: t('Wrong amount'),
  paid_too_late: t('Paid too late'),
  team_failed: t('The team was not filled in time'),
  team_closed: t('The team closed before payment'),
  channel_blocked: t('Blocked channel'),
};

function Remedies({ refund, onDone }: { refund: Refund; onDone: () => void }) {
  const target = { id: refund.id, kind: 'quiet', onDone } as const;
  const hasFailed = refund.status === 'failed';
  return (
    <>
      {hasFailed && <Action route="POST /v1/admin/refunds/{id}/retry" {...target} label={t('Retry')} />}
      {(hasFailed || (refund.status === 'pending' && ['merchant', 'cash'].includes(refund.provider))) && (
        <ActionForm route="POST /v1/admin/refunds/{id}/complete" {...target} label={t('Mark as returned')}>
          <p>{t('Confirm that you have returned {amount} to the buyer yourself.', { amount: money(refund.amount) })}</p>
        </ActionForm>
      )}
    </>
  );
}

export const refundColumns = (onDone: () => void): Column<Refund>[] => [
  [t('Time'), (refund) => dateTime(refund.created_at)],
  [t('Cause'), (refund) => [CAUSES[refund.cause], refund.note].filter(Boolean).join(' · ')],
  [t('Provider'), (refund) => refund.provider],
  [
    t('Status'),
    (refund) => (
      <>
        <Badge of={REFUND_STATUSES[refund.status]} /> <small>{refund.failure}</small>
      </>
    ),
  ],
  [t('Amount'), (refund) => money(refund.amount), 'number'],
  [t('Actions'), (refund) => <Remedies refund={refund} onDone={onDone} />, 'buttons'],
];

export function RefundsPage() {
  const [filters] = useFilters();
  const refunds = usePages((cursor) => call('GET /v1/admin/refunds', { query: { ...filters, cursor } }), [filters], {
    everyMs: 5000,
  });
  return (
    <>
      <Heading title={t('Refunds')}>
        <Export route="GET /v1/admin/refunds/export" name="refunds.csv" />
      </Heading>
      <StatusTabs options={statusOptions(REFUND_STATUSES)} />
      <PagedTable
        of={refunds}
        empty={t('No refunds found.')}
        columns={[[t('Order'), (refund) => <OrderLink id={refund.order_id} />], ...refundColumns(refunds.reload)]}
      />
    </>
  );
}
