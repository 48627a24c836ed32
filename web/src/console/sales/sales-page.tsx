import { Plus } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { count } from '../../lib/i18n';
import { usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Goods, optionsText, Price } from '../../ui/goods';
import { Heading, Tabs } from '../../ui/page';
import { Badge, SALE_STATUSES } from '../../ui/status';
import { ActionForm } from '../parts/actions';
import { PagedTable, Table, type Column } from '../parts/table';
import { SkuPicker } from '../products/sku-picker';
import { t } from '../text';
import { TermFields, termsIn } from './terms';

type Sale = Schemas['StaffFlashSale'];

const COLUMNS: Column<Sale>[] = [
  [
    t('Product'),
    (sale) => (
      <Goods image={sale.image} title={sale.title} href={`/admin/sales/${sale.id}`} note={optionsText(sale.options)} />
    ),
  ],
  [t('Status'), (sale) => <Badge of={SALE_STATUSES[sale.status]} />],
  [t('Starts'), (sale) => dateTime(sale.starts_at)],
  [t('Ends'), (sale) => dateTime(sale.ends_at)],
  [t('Price'), (sale) => <Price amount={sale.price} was={sale.original_price} />, 'number'],
  [t('Stock left'), (sale) => `${count(sale.remaining)} / ${count(sale.stock)}`, 'number'],
];

export const SalesTable = ({ sales }: { sales: Sale[] }) => <Table rows={sales} columns={COLUMNS} />;

export function SalesPage() {
  const { route } = useLocation();
  const [open, setOpen] = useState<true | undefined>(true);
  const sales = usePages((cursor) => call('GET /v1/admin/flash-sales', { query: { open, cursor } }), [open], {
    everyMs: 5000,
  });
  return (
    <>
      <Heading title={t('Flash sales')}>
        <ActionForm
          route="POST /v1/admin/flash-sales"
          kind="primary"
          icon={Plus}
          label={t('Schedule a sale')}
          submit={t('Schedule')}
          body={(values) => ({ ...termsIn(values), sku_id: values.text('sku_id'), stock: values.number('stock') })}
          onDone={({ id }) => route(`/admin/sales/${id}`)}
        >
          <SkuPicker name="sku_id" />
          <TermFields />
        </ActionForm>
      </Heading>
      <Tabs
        label={t('Status')}
        value={open}
        onChange={setOpen}
        options={[
          [true, t('Running and scheduled')],
          [undefined, t('All')],
        ]}
      />
      <PagedTable of={sales} empty={t('No sale is running or scheduled.')} columns={COLUMNS} />
    </>
  );
}
