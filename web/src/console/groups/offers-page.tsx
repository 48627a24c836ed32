import { Plus } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { call } from '../../api/client';
import { usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Heading } from '../../ui/page';
import { Badge } from '../../ui/status';
import { ActionForm } from '../parts/actions';
import { PagedTable } from '../parts/table';
import { SkuGoods } from '../products/sku-picker';
import { t } from '../text';
import { discountText } from './discount';
import { offerStatus, TermFields, termsIn } from './terms';

export function OffersPage() {
  const { route } = useLocation();
  const offers = usePages((cursor) => call('GET /v1/admin/group-buys', { query: { cursor, limit: 20 } }));
  return (
    <>
      <Heading title={t('Group buys')}>
        <ActionForm
          route="POST /v1/admin/group-buys"
          kind="primary"
          icon={Plus}
          label={t('Schedule a group buy')}
          submit={t('Schedule')}
          body={termsIn}
          onDone={({ id }) => route(`/admin/group-buys/${id}`)}
        >
          <TermFields />
        </ActionForm>
      </Heading>
      <PagedTable
        of={offers}
        empty={t('No group buys yet.')}
        columns={[
          [
            t('Product'),
            ({ id, sku_ids }) => <a href={`/admin/group-buys/${id}`}>{sku_ids[0] && <SkuGoods id={sku_ids[0]} />}</a>,
          ],
          [t('Status'), (offer) => <Badge of={offerStatus(offer)} />],
          [t('Discount'), (offer) => discountText(offer.discount)],
          [t('Starts'), (offer) => dateTime(offer.starts_at)],
          [t('Ends'), (offer) => dateTime(offer.ends_at)],
          [t('SKUs'), (offer) => offer.sku_ids.length, 'number'],
          [t('Team size'), (offer) => offer.team_size, 'number'],
        ]}
      />
    </>
  );
}
