import { Plus } from 'lucide-preact';
import { call } from '../../api/client';
import type { Body, Query, Schemas } from '../../api/types';
import { count } from '../../lib/i18n';
import { usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Field, MoneyField, NumberField, Row, Select } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { Heading } from '../../ui/page';
import { Action, ActionForm } from '../parts/actions';
import { PagedTable } from '../parts/table';
import { t } from '../text';

type Audience = Schemas['Audience'];
type Rule = NonNullable<Body<'POST /v1/admin/audiences'>['rule']>;
type Mode = Query<'POST /v1/admin/audiences/{id}/members'>['mode'];

function Fields({ audience }: { audience?: Audience }) {
  const rule: Rule = audience?.rule ?? {};
  const condition = (name: keyof Rule) => ({ name: `rule.${name}`, initial: rule[name] });
  return (
    <>
      <Field label={t('Name')} name="name" required initial={audience?.name} />
      <p class="muted">
        {t('Members meet every condition that you fill in.')}{' '}
        {!audience?.rule && t('Fill in none to upload a list instead.')}
      </p>
      <Row>
        <NumberField label={t('Paid orders, at least')} {...condition('min_orders')} />
        <MoneyField label={t('Spent, at least')} {...condition('min_spend')} />
      </Row>
      <Row>
        <NumberField
          label={t('Team seats paid for, at least (%)')}
          {...condition('min_paid_team_percent')}
          min={0}
          max={100}
        />
        <NumberField
          label={t('Team seats paid for, at most (%)')}
          {...condition('max_paid_team_percent')}
          min={0}
          max={100}
        />
      </Row>
      <Row>
        <NumberField label={t('Within the last (days)')} {...condition('days')} />
        <NumberField label={t('No order for (days)')} {...condition('dormant_days')} />
      </Row>
    </>
  );
}

/** A rule cannot be taken away, so an emptied one is sent for the API to refuse. */
function audienceIn(values: Values, audience?: Audience) {
  const rule = {
    days: values.optionalNumber('rule.days'),
    min_orders: values.optionalNumber('rule.min_orders'),
    min_spend: values.optionalMoney('rule.min_spend'),
    dormant_days: values.optionalNumber('rule.dormant_days'),
    min_paid_team_percent: values.optionalNumber('rule.min_paid_team_percent'),
    max_paid_team_percent: values.optionalNumber('rule.max_paid_team_percent'),
  };
  return {
    name: values.text('name'),
    rule: audience?.rule || Object.values(rule).some((value) => value !== undefined) ? rule : undefined,
  };
}

function AudienceActions({ audience, onDone }: { audience: Audience; onDone: () => void }) {
  const target = { id: audience.id, kind: 'quiet', onDone } as const;
  const upload = (values: Values) => ({
    upload: values.file('file'),
    query: { mode: values.text('mode') as Mode },
    headers: { 'Content-Type': 'text/csv' },
  });
  return (
    <>
      {audience.rule ? (
        <Action route="POST /v1/admin/audiences/{id}/refresh" {...target} label={t('Refresh')} />
      ) : (
        <ActionForm
          route="POST /v1/admin/audiences/{id}/members"
          {...target}
          label={t('Upload members')}
          options={upload}
        >
          <Field
            label={t('File')}
            name="file"
            type="file"
            required
            hint={t('One buyer ID on each line, or a CSV file with a user_id column')}
          />
          <Select
            label={t('What to do with them')}
            name="mode"
            options={[
              ['add', t('Add')],
              ['remove', t('Remove')],
              ['replace', t('Replace all members')],
            ]}
          />
        </ActionForm>
      )}
      <ActionForm
        route="PATCH /v1/admin/audiences/{id}"
        {...target}
        label={t('Edit')}
        submit={t('Save')}
        body={(values) => audienceIn(values, audience)}
      >
        <Fields audience={audience} />
      </ActionForm>
    </>
  );
}

export function AudiencesPage() {
  const audiences = usePages((cursor) => call('GET /v1/admin/audiences', { query: { cursor } }), [], { everyMs: 5000 });
  return (
    <>
      <Heading title={t('Audiences')}>
        <ActionForm
          route="POST /v1/admin/audiences"
          kind="primary"
          icon={Plus}
          label={t('New audience')}
          submit={t('Create')}
          body={audienceIn}
          onDone={audiences.reload}
        >
          <Fields />
        </ActionForm>
      </Heading>
      <PagedTable
        of={audiences}
        empty={t('An audience limits a group buy to some buyers. There are none yet.')}
        columns={[
          [t('Name'), (audience) => audience.name],
          [t('Kind'), (audience) => (audience.rule ? t('By rule') : t('By list'))],
          [t('Last filled'), (audience) => audience.filled_at && dateTime(audience.filled_at)],
          [t('Members'), (audience) => count(audience.member_count), 'number'],
          [t('Actions'), (audience) => <AudienceActions audience={audience} onDone={audiences.reload} />, 'buttons'],
        ]}
      />
    </>
  );
}
