import { PackageCheck } from 'lucide-preact';
import { call, nullIfMissing } from '../../api/client';
import type { Order, Page, Schemas } from '../../api/types';
import { usePages } from '../../lib/load';
import { Field, Select } from '../../ui/fields';
import { Heading, Tabs } from '../../ui/page';
import { ORDER_STATUSES, statusOptions } from '../../ui/status';
import { toast } from '../../ui/toast';
import { ActionForm, Export } from '../parts/actions';
import { FilterBar, useFilters } from '../parts/filters';
import { PagedTable } from '../parts/table';
import { t } from '../text';
import { ORDER_COLUMNS } from './orders-table';

const SEARCHES: [string, string][] = [
  ['phone', t('Phone')],
  ['id', t('Order ID')],
  ['user_id', t('Buyer ID')],
  ['tracking_number', t('Tracking number')],
  ['payment_reference', t('Payment reference')],
  ['flash_sale_id', t('Flash sale ID')],
  ['team_id', t('Team ID')],
];

const VIEWS: [query: string, name: string][] = [
  ['', t('All')],
  ['shippable=true', t('To pack')],
  ['status=ready_to_ship', t('To ship')],
  ['refund_requested=true', t('Refund requests')],
];

async function find(filters: Partial<Record<string, string>>, cursor?: string): Promise<Page<Order>> {
  if (!filters.id) return call('GET /v1/admin/orders', { query: { ...filters, cursor } });
  const order = await call('GET /v1/admin/orders/{id}', { id: filters.id }).catch(nullIfMissing);
  return { items: order ? [order] : [], next_cursor: null };
}

function PackAll({ orders, onDone }: { orders: Order[]; onDone: () => void }) {
  const report = ({ results }: Schemas['BulkResult']) => {
    const refused = results.filter(({ ok }) => !ok).length;
    if (refused) toast(t('{count} could not be packed.', { count: refused }), 'bad');
    onDone();
  };
  return (
    <ActionForm
      route="POST /v1/admin/orders/pack"
      kind="primary"
      icon={PackageCheck}
      label={t('Pack these {count}', { count: orders.length })}
      body={() => ({ orders: orders.map(({ id }) => ({ id })) })}
      onDone={report}
    >
      <p>{t('Buyers cannot change the address of a packed order.')}</p>
    </ActionForm>
  );
}

export function OrdersPage() {
  const [filters, setFilters] = useFilters();
  const orders = usePages((cursor) => find(filters, cursor), [filters]);
  const searched = SEARCHES.find(([name]) => name in filters)?.[0];
  return (
    <>
      <Heading title={t('Orders')}>
        <Export route="GET /v1/admin/orders/export" name="orders.csv" />
        {filters.shippable && !!orders.data?.items.length && (
          <PackAll orders={orders.data.items} onDone={orders.reload} />
        )}
      </Heading>
      <Tabs
        label={t('Status')}
        options={VIEWS}
        value={location.search.slice(1)}
        onChange={(query) => setFilters(Object.fromEntries(new URLSearchParams(query)))}
      />
      <FilterBar read={(values) => ({ [values.text('by')]: values.text('text'), status: values.text('status') })}>
        <Select label={t('Search by')} name="by" options={SEARCHES} initial={searched} />
        <Field label={t('Search for')} name="text" type="search" initial={searched && filters[searched]} />
        <Select
          label={t('Status')}
          name="status"
          options={[['', t('All')], ...statusOptions(ORDER_STATUSES)]}
          initial={filters.status}
        />
      </FilterBar>
      <PagedTable of={orders} empty={t('No orders found.')} columns={ORDER_COLUMNS} />
    </>
  );
}
