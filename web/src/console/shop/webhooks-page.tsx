import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Field, TextArea } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { Heading } from '../../ui/page';
import { Badge, type Statuses } from '../../ui/status';
import { ActionForm } from '../parts/actions';
import { SecretDialog } from '../parts/secret';
import { PagedTable } from '../parts/table';
import { t } from '../text';

type Webhook = Schemas['Webhook'];

export const WEBHOOK_STATUSES: Statuses<Webhook['status']> = {
  active: [t('Active'), 'good'],
  disabled: [t('Disabled'), 'neutral'],
};

export function WebhookFields({ webhook }: { webhook?: Webhook }) {
  return (
    <>
      <Field label="URL" name="url" type="url" required initial={webhook?.url} />
      <TextArea
        label={t('Events')}
        name="events"
        initial={webhook?.events.join('\n') ?? '*'}
        hint={t('One on each line, such as order.paid or refund.*')}
      />
    </>
  );
}

export const webhookIn = (values: Values) => ({ url: values.text('url'), events: values.lines('events') });

export function WebhooksPage() {
  const webhooks = usePages(() => call('GET /v1/admin/webhooks'));
  const [secret, setSecret] = useState<string>();
  const onCreated = (created: Schemas['NewWebhook']) => {
    setSecret(created.secret);
    webhooks.reload();
  };
  return (
    <>
      <Heading title={t('Webhooks')}>
        <ActionForm
          route="POST /v1/admin/webhooks"
          kind="primary"
          icon={Plus}
          label={t('New webhook')}
          submit={t('Create')}
          body={webhookIn}
          onDone={onCreated}
        >
          <WebhookFields />
        </ActionForm>
      </Heading>
      <PagedTable
        of={webhooks}
        empty={t('A webhook tells your own systems about orders as they change. There are none yet.')}
        columns={[
          ['URL', (webhook) => <a href={`/admin/webhooks/${webhook.id}`}>{webhook.url}</a>],
          [t('Events'), (webhook) => webhook.events.join(', ')],
          [t('Status'), (webhook) => <Badge of={WEBHOOK_STATUSES[webhook.status]} />],
          [t('Created'), (webhook) => dateTime(webhook.created_at)],
          [
            t('Actions'),
            (webhook) => <a href={`/admin/webhooks/${webhook.id}?status=dead`}>{t('Failed deliveries')}</a>,
            'buttons',
          ],
        ]}
      />
      <SecretDialog title={t('Signing secret')} secret={secret} onClose={() => setSecret(undefined)} />
    </>
  );
}
