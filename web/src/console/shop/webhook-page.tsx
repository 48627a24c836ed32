import { useLocation } from 'preact-iso';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useLoad, usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Heading } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { Badge, statusOptions, type Statuses } from '../../ui/status';
import { Action, ActionForm } from '../parts/actions';
import { StatusTabs, useFilters } from '../parts/filters';
import { PagedTable } from '../parts/table';
import { t } from '../text';
import { WEBHOOK_STATUSES, WebhookFields, webhookIn } from './webhooks-page';

type Delivery = Schemas['Delivery'];

const STATUSES: Statuses<Delivery['status']> = {
  pending: [t('In progress'), 'warn'],
  succeeded: [t('Delivered'), 'good'],
  dead: [t('Failed'), 'bad'],
};

function lastAnswer({ attempts }: Delivery) {
  const last = attempts[attempts.length - 1];
  return last?.http_status ? `HTTP ${last.http_status}` : last?.error;
}

function Deliveries({ id }: { id: string }) {
  const [filters] = useFilters();
  const deliveries = usePages(
    (cursor) => call('GET /v1/admin/webhooks/{id}/deliveries', { id, query: { ...filters, cursor } }),
    [filters],
    { everyMs: 5000 },
  );
  return (
    <>
      <div class="spread">
        <StatusTabs options={statusOptions(STATUSES)} />
        <Action
          route="POST /v1/admin/webhooks/{id}/redeliver"
          id={id}
          label={t('Resend all failed')}
          onDone={deliveries.reload}
        />
      </div>
      <PagedTable
        of={deliveries}
        empty={t('No deliveries found.')}
        columns={[
          [t('Time'), ({ event }) => dateTime(event.timestamp)],
          [t('Event'), ({ event }) => event.type],
          [t('Status'), ({ status }) => <Badge of={STATUSES[status]} />],
          [t('Last answer'), lastAnswer],
          [t('Next attempt'), ({ next_attempt_at }) => next_attempt_at && dateTime(next_attempt_at)],
          [t('Attempts'), ({ attempts }) => attempts.length, 'number'],
          [
            t('Actions'),
            (delivery) => (
              <Action
                route="POST /v1/admin/webhooks/deliveries/{id}/redeliver"
                id={delivery.id}
                kind="quiet"
                label={t('Resend')}
                onDone={deliveries.reload}
              />
            ),
            'buttons',
          ],
        ]}
      />
    </>
  );
}

export function WebhookPage({ id }: { id: string }) {
  const { route } = useLocation();
  const load = useLoad(() => call('GET /v1/admin/webhooks/{id}', { id }));
  const change = { route: 'PATCH /v1/admin/webhooks/{id}', id, onDone: load.set } as const;
  return (
    <Loaded of={load}>
      {(webhook) => (
        <>
          <Heading title={webhook.url} back="/admin/webhooks" badge={<Badge of={WEBHOOK_STATUSES[webhook.status]} />}>
            <ActionForm {...change} label={t('Edit')} submit={t('Save')} body={webhookIn}>
              <WebhookFields webhook={webhook} />
            </ActionForm>
            {webhook.status === 'active' ? (
              <Action {...change} label={t('Disable')} body={{ status: 'disabled' }} />
            ) : (
              <Action {...change} label={t('Enable')} body={{ status: 'active' }} />
            )}
            <ActionForm
              route="DELETE /v1/admin/webhooks/{id}"
              id={id}
              kind="danger"
              label={t('Delete')}
              onDone={() => route('/admin/webhooks')}
            >
              <p>{t('Nothing more will be sent to it.')}</p>
            </ActionForm>
          </Heading>
          <Deliveries id={id} />
        </>
      )}
    </Loaded>
  );
}
