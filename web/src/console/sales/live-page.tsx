import { count } from '../../lib/i18n';
import { money } from '../../lib/money';
import { dateTime } from '../../lib/time';
import { Card, Facts, Heading } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { Badge, SALE_STATUSES } from '../../ui/status';
import { Stat } from '../parts/stat';
import { t } from '../text';
import { Chart, type Line } from './chart';
import { Controls } from './controls';
import { useLive, type Live } from './samples';

const RATES: Line[] = [
  ['ordersPerSecond', t('Orders per second'), '#4f46e5'],
  ['refusalsPerSecond', t('Refusals per second'), '#e5484d'],
];
const STOCK: Line[] = [['remaining', t('Stock left'), '#0e7490']];
const PAYMENTS: Line[] = [
  ['paid', t('Paid'), '#16a34a'],
  ['unpaid', t('Unpaid'), '#d97706'],
];

const rate = (perSecond = NaN) => (Number.isNaN(perSecond) ? '–' : perSecond);

function Figures({ sale, report, refusals, samples }: Live) {
  const latest = samples[samples.length - 1];
  return (
    <div class="stats">
      <Stat
        name={t('Orders per second')}
        value={rate(latest?.ordersPerSecond)}
        note={t('{count} in all', { count: report.orders })}
      />
      <Stat
        name={t('Refusals per second')}
        value={rate(latest?.refusalsPerSecond)}
        note={t('{count} in all', { count: refusals })}
      />
      <Stat name={t('Stock left')} value={sale.remaining} note={t('of {count}', { count: sale.stock })} />
      <Stat name={t('Paid')} value={report.paid} note={t('{count} unpaid', { count: report.unpaid })} />
      <Stat
        name={t('Revenue')}
        value={money(report.revenue)}
        note={t('{amount} refunded', { amount: money(report.refunded) })}
      />
    </div>
  );
}

function Report({ sale, report }: Live) {
  const sellOutMs = report.time_to_sell_out_ms;
  return (
    <div class="halves">
      <Card title={t('Report')} actions={<a href={`/admin/orders?flash_sale_id=${sale.id}`}>{t('Orders')}</a>}>
        <Facts
          of={[
            [t('Sale price'), money(sale.price)],
            [t('Limit per buyer'), sale.per_user_limit],
            [t('Starts'), dateTime(sale.starts_at)],
            [t('Ends'), dateTime(sale.ends_at)],
            [t('Attempts'), count(report.attempts)],
            [t('In the queue'), count(report.queue_length)],
            [t('Not paid in time'), count(report.expired)],
            [t('Cancelled'), count(report.cancelled)],
            [t('Sold out after'), sellOutMs !== null && t('{seconds} s', { seconds: sellOutMs / 1000 })],
          ]}
        />
      </Card>
      <Card title={t('Refusals by code')}>
        {!Object.keys(report.refusals).length && <p class="muted">{t('Nobody has been refused.')}</p>}
        <Facts of={Object.entries(report.refusals).map(([code, times]) => [code, count(times)])} />
      </Card>
    </div>
  );
}

export function LivePage({ id }: { id: string }) {
  const load = useLive(id);
  return (
    <Loaded of={load}>
      {(live) => (
        <>
          <Heading title={live.sale.title} back="/admin/sales" badge={<Badge of={SALE_STATUSES[live.sale.status]} />}>
            <Controls sale={live.sale} onChange={load.reload} />
          </Heading>
          <Figures {...live} />
          <Card title={t('Traffic')}>
            <Chart samples={live.samples} lines={RATES} height={200} />
          </Card>
          <div class="halves">
            <Card title={t('Stock')}>
              <Chart samples={live.samples} lines={STOCK} height={150} />
            </Card>
            <Card title={t('Paid against unpaid')}>
              <Chart samples={live.samples} lines={PAYMENTS} height={150} />
            </Card>
          </div>
          <Report {...live} />
        </>
      )}
    </Loaded>
  );
}
