import { call } from '../../api/client';
import type { Query, Schemas } from '../../api/types';
import { usePages } from '../../lib/load';
import { money } from '../../lib/money';
import { dateTime } from '../../lib/time';
import { shortId } from '../../ui/order';
import { Heading } from '../../ui/page';
import { Badge, statusOptions, TEAM_STATUSES } from '../../ui/status';
import { ActionForm } from '../parts/actions';
import { StatusTabs, useFilters } from '../parts/filters';
import { PagedTable } from '../parts/table';
import { TimeField, timeIn } from '../parts/time-field';
import { t } from '../text';

function TeamActions({ team, onDone }: { team: Schemas['StaffTeam']; onDone: () => void }) {
  const target = { id: team.id, kind: 'quiet', onDone } as const;
  return (
    <>
      <ActionForm
        route="POST /v1/admin/teams/{id}/extend"
        {...target}
        label={t('Extend deadline')}
        body={(values) => ({ until: timeIn(values, 'until') })}
      >
        <TimeField label={t('New deadline')} name="until" initial={team.ends_at} />
      </ActionForm>
      <ActionForm
        route="POST /v1/admin/teams/{id}/complete"
        {...target}
        label={t('Complete now')}
        disabled={!team.paid}
      >
        <p>{t('The {count} who have paid get their goods, and unpaid orders are cancelled.', { count: team.paid })}</p>
      </ActionForm>
    </>
  );
}

export function Teams({ title, query }: { title?: string; query: Query<'GET /v1/admin/teams'> }) {
  const teams = usePages((cursor) => call('GET /v1/admin/teams', { query: { ...query, cursor } }), [query], {
    everyMs: 10_000,
  });
  return (
    <PagedTable
      of={teams}
      title={title}
      empty={t('No teams found.')}
      columns={[
        [
          t('Team'),
          ({ id }) => (
            <a class="id" href={`/admin/orders?team_id=${id}`}>
              {shortId(id)}
            </a>
          ),
        ],
        [t('Group buy'), (team) => <a href={`/admin/group-buys/${team.group_buy_id}`}>{money(team.pay_price)}</a>],
        [t('Status'), (team) => <Badge of={TEAM_STATUSES[team.status]} />],
        [t('Ends'), (team) => dateTime(team.ends_at)],
        [t('Seats taken'), (team) => `${team.locked} / ${team.size}`, 'number'],
        [t('Paid'), (team) => team.paid, 'number'],
        [
          t('Actions'),
          (team) => team.status === 'forming' && <TeamActions team={team} onDone={teams.reload} />,
          'buttons',
        ],
      ]}
    />
  );
}

export function TeamsPage() {
  const [filters] = useFilters();
  return (
    <>
      <Heading title={t('Teams')} />
      <StatusTabs options={statusOptions(TEAM_STATUSES)} />
      <Teams query={filters} />
    </>
  );
}
