import { Zap } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import type { FlashSale, Schemas } from '../../api/types';
import { useLoad, usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { optionsText, Picture, Price } from '../../ui/goods';
import { Heading, Tabs } from '../../ui/page';
import { Empty, Listed, Loaded } from '../../ui/states';
import { Badge, SALE_STATUSES } from '../../ui/status';
import { t } from '../text';
import { SaleClock, StockBar, useStatus } from './parts';

function SaleCard({ sale }: { sale: FlashSale }) {
  const status = useStatus(sale);
  return (
    <a class="deal" href={`/flash/${sale.id}`}>
      <Picture src={sale.image} />
      <div>
        <h2>{sale.title}</h2>
        <small>{optionsText(sale.options)}</small>
        <div class="spread">
          <Price amount={sale.price} was={sale.original_price} />
          <Badge of={SALE_STATUSES[status]} />
        </div>
        <StockBar sale={sale} />
        <SaleClock sale={sale} />
      </div>
    </a>
  );
}

function Slots({ slots }: { slots: Schemas['SlotMenu']['slots'] }) {
  const [chosen, choose] = useState<string>();
  const slot = (slots.find((each) => each.starts_at === chosen) ?? slots[0])?.starts_at;
  const sales = usePages((cursor) => call('GET /v1/flash-sales', { query: { slot, cursor } }), [slot], {
    everyMs: 2000,
  });
  return (
    <>
      <div class="slots">
        <Tabs
          label={t('Time slot')}
          value={slot}
          onChange={choose}
          options={slots.map(({ starts_at }, index) => [
            starts_at,
            <>
              <strong>{dateTime(starts_at, { timeStyle: 'short' })}</strong>
              <small>{index ? t('Upcoming') : t('On now')}</small>
            </>,
          ])}
        />
      </div>
      <Listed of={sales} empty={<Empty icon={Zap} title={t('There are no sales in this time slot.')} />}>
        {(items) => (
          <div class="deals">
            {[...items]
              .sort((a, b) => a.starts_at.localeCompare(b.starts_at))
              .map((sale) => (
                <SaleCard key={sale.id} sale={sale} />
              ))}
          </div>
        )}
      </Listed>
    </>
  );
}

export function ChannelPage() {
  const menu = useLoad(() => call('GET /v1/flash-sales/slots'), [], { everyMs: 30_000 });
  return (
    <div class="stack">
      <Heading title={t('Flash sales')} />
      <Loaded of={menu}>{({ slots }) => <Slots slots={slots} />}</Loaded>
    </div>
  );
}
