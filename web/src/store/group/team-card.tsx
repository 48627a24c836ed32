import type { ComponentChildren } from 'preact';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useLoad } from '../../lib/load';
import { CopyField } from '../../ui/copy';
import { Countdown } from '../../ui/countdown';
import { Card } from '../../ui/page';
import { TEAM_STATUSES } from '../../ui/status';
import { t } from '../text';
import { Seats } from './seats';

export const useTeam = (id: string) => useLoad(() => call('GET /v1/teams/{id}', { id }), [id], { everyMs: 2000 });

export function TeamCard({ team, children }: { team: Schemas['Team']; children?: ComponentChildren }) {
  const isForming = team.status === 'forming';
  return (
    <Card>
      <div class="team">
        <h2 role="status">
          {isForming ? t('{count} more needed', { count: team.size - team.paid }) : TEAM_STATUSES[team.status][0]}
        </h2>
        <Seats team={team} />
        {isForming && (
          <span class="clock">
            {t('Ends in')} <Countdown to={team.ends_at} />
          </span>
        )}
        {team.status === 'failed' && <p class="muted">{t('Everyone who paid gets their money back.')}</p>}
      </div>
      {children}
      {isForming && team.locked < team.size && (
        <div class="field">
          <span>{t('Invite your friends')}</span>
          <CopyField label={t('Link to this team')} text={`${location.origin}/teams/${team.id}`} />
        </div>
      )}
    </Card>
  );
}
