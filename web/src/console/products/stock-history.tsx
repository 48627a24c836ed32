import { call } from '../../api/client';
import type { Schemas, Sku } from '../../api/types';
import { count } from '../../lib/i18n';
import { useLoad, usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Stat } from '../parts/stat';
import { PagedTable, type Column } from '../parts/table';
import { t } from '../text';

type Move = Schemas['StockMove'];

const KINDS: Record<Move['kind'], string> = {
  received: t('Stock received'),
  corrected: t('Corrected'),
  ordered: t('Ordered'),
  released: t('Released'),
  sold: t('Sold'),
  restocked: t('Goods restocked'),
  allotted: t('Moved to a sale'),
  returned: t('Back from a sale'),
};

const COUNTS = [
  ['available', t('Available')],
  ['in_sales', t('In sales')],
  ['reserved', t('Reserved')],
  ['sold', t('Sold')],
] as const;

const signed = (units: number) => (units ? `${units > 0 ? '+' : ''}${count(units)}` : '');

export function StockHistory({ sku }: { sku: Sku }) {
  const { id } = sku;
  const counts = useLoad(() => call('GET /v1/admin/skus/{id}', { id }), [sku]).data;
  const moves = usePages(
    (cursor) => call('GET /v1/admin/skus/{id}/history', { id, query: { cursor, limit: 10 } }),
    [sku],
  );
  return (
    <>
      <h2>{t('Stock of {code}', { code: sku.code })}</h2>
      <div class="stats">
        {COUNTS.map(([key, name]) => (
          <Stat key={key} name={name} value={counts?.[key] ?? '–'} />
        ))}
      </div>
      <PagedTable
        of={moves}
        empty={t('No changes yet.')}
        columns={[
          [t('Time'), (move) => dateTime(move.created_at)],
          [t('Change'), (move) => [KINDS[move.kind], move.reason, move.by].filter(Boolean).join(' · ')],
          ...COUNTS.map(([key, name]): Column<Move> => [name, (move) => signed(move[key]), 'number']),
        ]}
      />
    </>
  );
}
