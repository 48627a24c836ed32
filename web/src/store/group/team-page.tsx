// The page behind a share link.
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useLoad } from '../../lib/load';
import { money } from '../../lib/money';
import { Button } from '../../ui/button';
import { Goods, optionsText, Price } from '../../ui/goods';
import { Card, Heading } from '../../ui/page';
import { Loaded, Notice } from '../../ui/states';
import { t } from '../text';
import { useQuote, useTakeSeat } from './seats';
import { TeamCard, useTeam } from './team-card';

function Invitation({ team }: { team: Schemas['Team'] }) {
  const { sku_id } = team;
  const product = useLoad(() => call('GET /v1/products', { query: { sku_id } })).data?.items[0];
  const productPage = product && `/products/${product.id}?sku=${sku_id}`;
  const quote = useQuote(sku_id).data;
  const takeSeat = useTakeSeat();

  const quoted = quote?.teams.find(({ id }) => id === team.id);
  const isOutsideDiscount = quote?.discount === 0;
  const price = quoted?.pay_price ?? (isOutsideDiscount ? team.original_price : team.pay_price);
  const isOpen = team.status === 'forming' && team.locked < team.size;
  return (
    <>
      {product && (
        <Card>
          <Goods
            image={product.images[0]}
            title={product.title}
            href={productPage}
            note={optionsText(product.skus.find(({ id }) => id === sku_id)?.options ?? {})}
          >
            <Price amount={price} was={team.original_price} />
          </Goods>
        </Card>
      )}
      <TeamCard team={team}>
        {quoted?.is_mine ? (
          <Notice tone="good">
            {t('You are in this team.')} <a href="/orders">{t('View order')}</a>
          </Notice>
        ) : isOpen ? (
          <Button
            kind="primary"
            onClick={() => takeSeat(team.group_buy_id, { sku_id, team_id: team.id, expected_total: price })}
          >
            {t('Join for {price}', { price: money(price) })}
          </Button>
        ) : (
          quote?.can_open && (
            <a class="button primary" href={productPage}>
              {t('Start your own team')}
            </a>
          )
        )}
      </TeamCard>
    </>
  );
}

export function TeamPage({ id }: { id: string }) {
  return (
    <div class="narrow stack">
      <Heading title={t('Group buy')} back="/teams" />
      <Loaded of={useTeam(id)}>{(team) => <Invitation team={team} />}</Loaded>
    </div>
  );
}
