import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Field, Select } from '../../ui/fields';
import { Heading } from '../../ui/page';
import { Badge } from '../../ui/status';
import { ActionForm } from '../parts/actions';
import { SecretDialog } from '../parts/secret';
import { PagedTable } from '../parts/table';
import { t } from '../text';

type Role = Schemas['Staff']['role'];

export const ROLES: Record<Role, string> = {
  read_only: t('Read only'),
  fulfilment: t('Fulfilment'),
  support: t('Support'),
  metrics: t('Metrics only'),
  admin: t('Administrator'),
};

export function StaffPage() {
  const keys = usePages((cursor) => call('GET /v1/admin/staff-keys', { query: { cursor } }));
  const [secret, setSecret] = useState<string>();
  const onCreated = ({ key }: Schemas['NewStaffKey']) => {
    setSecret(key);
    keys.reload();
  };
  const revoke = ({ id, name }: Schemas['StaffKey']) => (
    <ActionForm route="DELETE /v1/admin/staff-keys/{id}" id={id} kind="quiet" label={t('Revoke')} onDone={keys.reload}>
      <p>{t('The key “{name}” will stop working. This cannot be undone.', { name })}</p>
    </ActionForm>
  );
  return (
    <>
      <Heading title={t('Staff keys')}>
        <ActionForm
          route="POST /v1/admin/staff-keys"
          kind="primary"
          icon={Plus}
          label={t('New key')}
          submit={t('Create')}
          body={(values) => ({ name: values.text('name'), role: values.text('role') as Role })}
          onDone={onCreated}
        >
          <Field
            label={t('Name')}
            name="name"
            required
            hint={t('Shown beside everything that is done with this key')}
          />
          <Select label={t('Role')} name="role" options={Object.entries(ROLES)} />
        </ActionForm>
      </Heading>
      <PagedTable
        of={keys}
        empty={t('Give each colleague a key of their own. There are none yet.')}
        columns={[
          [t('Name'), (key) => key.name],
          [t('Role'), (key) => ROLES[key.role]],
          [t('Created'), (key) => dateTime(key.created_at)],
          [t('Status'), (key) => <Badge of={key.revoked_at ? [t('Revoked'), 'neutral'] : [t('Active'), 'good']} />],
          [t('Actions'), (key) => !key.revoked_at && revoke(key), 'buttons'],
        ]}
      />
      <SecretDialog title={t('Staff key')} secret={secret} onClose={() => setSecret(undefined)} />
    </>
  );
}
