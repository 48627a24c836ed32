import { UsersRound } from 'lucide-preact';
import { money } from '../../lib/money';
import { Button } from '../../ui/button';
import { Countdown } from '../../ui/countdown';
import { Price } from '../../ui/goods';
import { Card } from '../../ui/page';
import { explainCode } from '../../ui/problems';
import { t } from '../text';
import { Seats, useQuote, useTakeSeat } from './seats';

export function QuoteCard({ skuId }: { skuId: string }) {
  const quote = useQuote(skuId).data;
  const takeSeat = useTakeSeat();
  if (!quote) return null;
  return (
    <Card
      title={t('Buy as a team of {size}', { size: quote.team_size })}
      actions={<Price amount={quote.pay_price} was={quote.original_price} />}
    >
      <p class="muted">
        {t('The goods ship once every seat is paid for. If the team does not fill in time, you get your money back.')}
      </p>
      {[...quote.teams]
        .sort((a, b) => a.id.localeCompare(b.id))
        .map((team) => (
          <div class="team-row" key={team.id}>
            <Seats team={team} />
            <span>
              {t('{count} more needed', { count: team.size - team.paid })}
              <small>
                {t('Ends in')} <Countdown to={team.ends_at} />
              </small>
            </span>
            <a class="button" href={`/teams/${team.id}`}>
              {team.is_mine ? t('My team') : t('Join')}
            </a>
          </div>
        ))}
      {quote.can_open ? (
        <Button
          kind="primary"
          icon={UsersRound}
          onClick={() => takeSeat(quote.group_buy_id, { sku_id: skuId, expected_total: quote.pay_price })}
        >
          {t('Start a team for {price}', { price: money(quote.pay_price) })}
        </Button>
      ) : (
        <p class="muted">{explainCode(quote.reason ?? '')}</p>
      )}
    </Card>
  );
}
