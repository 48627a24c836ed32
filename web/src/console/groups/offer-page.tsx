import { Pause, Play } from 'lucide-preact';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useLoad } from '../../lib/load';
import { money } from '../../lib/money';
import { dateTime } from '../../lib/time';
import { Card, Facts, Heading } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { Badge } from '../../ui/status';
import { Action, ActionForm } from '../parts/actions';
import { Stat } from '../parts/stat';
import { SkuGoods } from '../products/sku-picker';
import { t } from '../text';
import { discountText } from './discount';
import { Teams } from './teams';
import { changeIn, offerStatus, TermFields } from './terms';

function Controls({ offer, onDone }: { offer: Schemas['GroupBuy']; onDone: () => void }) {
  const target = { id: offer.id, onDone };
  if (offer.status === 'ended') return null;
  return (
    <>
      <ActionForm
        route="PATCH /v1/admin/group-buys/{id}"
        {...target}
        label={t('Edit')}
        submit={t('Save')}
        body={(values) => changeIn(values, offer)}
      >
        <TermFields offer={offer} />
      </ActionForm>
      {offer.status === 'paused' ? (
        <Action route="POST /v1/admin/group-buys/{id}/resume" {...target} icon={Play} label={t('Resume')} />
      ) : (
        <Action route="POST /v1/admin/group-buys/{id}/pause" {...target} icon={Pause} label={t('Pause')} />
      )}
      <ActionForm route="POST /v1/admin/group-buys/{id}/end" {...target} kind="danger" label={t('End now')}>
        <p>{t('No new team can start. Those that are forming go on.')}</p>
      </ActionForm>
    </>
  );
}

export function OfferPage({ id }: { id: string }) {
  const load = useLoad(
    () =>
      Promise.all([
        call('GET /v1/admin/group-buys/{id}', { id }),
        call('GET /v1/admin/group-buys/{id}/report', { id }),
      ]),
    [],
    { everyMs: 10_000 },
  );
  return (
    <Loaded of={load}>
      {([offer, report]) => (
        <>
          <Heading title={t('Group buy')} back="/admin/group-buys" badge={<Badge of={offerStatus(offer)} />}>
            <Controls offer={offer} onDone={load.reload} />
          </Heading>
          <div class="stats">
            <Stat name={t('Teams started')} value={report.teams_opened} />
            <Stat
              name={t('Teams complete')}
              value={report.teams_completed}
              note={t('{count} failed', { count: report.teams_failed })}
            />
            <Stat name={t('First-time buyers')} value={report.first_time_buyers} />
            <Stat
              name={t('Revenue')}
              value={money(report.revenue)}
              note={t('{amount} refunded', { amount: money(report.refunded) })}
            />
          </div>
          <div class="halves">
            <Card title={t('Products')}>
              {offer.sku_ids.map((skuId) => (
                <SkuGoods key={skuId} id={skuId} />
              ))}
            </Card>
            <Card title={t('Details')}>
              <Facts
                of={[
                  [t('Discount'), discountText(offer.discount)],
                  [t('Team size'), offer.team_size],
                  [t('Starts'), dateTime(offer.starts_at)],
                  [t('Ends'), dateTime(offer.ends_at)],
                ]}
              />
            </Card>
          </div>
          <Teams title={t('Teams')} query={{ group_buy_id: id }} />
        </>
      )}
    </Loaded>
  );
}
