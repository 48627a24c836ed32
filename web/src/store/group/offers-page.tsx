import { UsersRound } from 'lucide-preact';
import { call } from '../../api/client';
import { usePages } from '../../lib/load';
import { money } from '../../lib/money';
import { optionsText, Picture, Price } from '../../ui/goods';
import { Heading } from '../../ui/page';
import { Empty, Listed } from '../../ui/states';
import { Badge } from '../../ui/status';
import { t } from '../text';

export function OffersPage() {
  const offers = usePages((cursor) => call('GET /v1/group-buys', { query: { cursor } }));
  return (
    <div class="stack">
      <Heading title={t('Group buys')} />
      <ol class="steps">
        <li>{t('Start or join a team')}</li>
        <li>{t('Invite your friends')}</li>
        <li>{t('It ships when the team is full')}</li>
      </ol>
      <Listed of={offers} empty={<Empty icon={UsersRound} title={t('There are no group buys right now.')} />}>
        {(items) => (
          <div class="deals">
            {items.map((offer) => (
              <a class="deal" key={offer.sku_id} href={`/products/${offer.product_id}?sku=${offer.sku_id}`}>
                <Picture src={offer.image} />
                <div>
                  <h2>{offer.title}</h2>
                  <small>{optionsText(offer.options)}</small>
                  <Price amount={offer.pay_price} was={offer.original_price} />
                  <div class="actions">
                    <Badge of={[t('Team of {size}', { size: offer.team_size }), 'info']} />
                    {offer.pay_price < offer.original_price && (
                      <Badge
                        of={[t('Save {amount}', { amount: money(offer.original_price - offer.pay_price) }), 'bad']}
                      />
                    )}
                  </div>
                </div>
              </a>
            ))}
          </div>
        )}
      </Listed>
    </div>
  );
}
