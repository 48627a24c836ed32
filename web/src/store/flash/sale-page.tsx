import { call } from '../../api/client';
import { useLoad } from '../../lib/load';
import { optionsText, Price } from '../../ui/goods';
import { Loaded } from '../../ui/states';
import { Showcase } from '../catalog/showcase';
import { t } from '../text';
import { SaleClock, StockBar } from './parts';
import { Purchase } from './purchase';

export function SalePage({ id }: { id: string }) {
  const load = useLoad(() => call('GET /v1/flash-sales/{id}', { id }), [], { everyMs: 1500 });
  return (
    <Loaded of={load}>
      {(sale) => (
        <Showcase product={{ ...sale.product, title: sale.title }}>
          <div class="banner">
            <Price amount={sale.price} was={sale.original_price} />
            <SaleClock sale={sale} />
          </div>
          <StockBar sale={sale} />
          <p class="muted">
            {[optionsText(sale.options), t('Limit {count} per buyer', { count: sale.per_user_limit })]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <Purchase sale={sale} onRefused={load.reload} />
        </Showcase>
      )}
    </Loaded>
  );
}
