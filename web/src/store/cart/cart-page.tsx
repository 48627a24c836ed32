import { ShoppingCart, Trash2 } from 'lucide-preact';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useAction } from '../../lib/action';
import { useLoad } from '../../lib/load';
import { money } from '../../lib/money';
import { Goods, optionsText } from '../../ui/goods';
import { Card, Heading } from '../../ui/page';
import { explain } from '../../ui/problems';
import { Empty, Loaded, Notice } from '../../ui/states';
import { toast } from '../../ui/toast';
import { Stepper } from '../stepper';
import { t } from '../text';
import { Checkout } from './checkout';
import { counted } from './count';

type Cart = Schemas['Cart'];

function Line({ line, onChange }: { line: Cart['lines'][number]; onChange: (cart: Cart) => void }) {
  const { run } = useAction((error) => toast(explain(error), 'bad'));
  const id = line.sku_id;
  const setQuantity = (quantity: number) =>
    run(() => call('PUT /v1/cart/skus/{id}', { id, body: { quantity } }).then(onChange));
  return (
    <div class="cart-line">
      <Goods
        image={line.image}
        title={line.title}
        href={`/products/${line.product_id}?sku=${id}`}
        note={optionsText(line.options)}
      >
        <span class="amount">{money(line.unit_price * line.quantity)}</span>
      </Goods>
      <div class="actions">
        <Stepper value={line.quantity} max={line.available} onChange={setQuantity} />
        <button
          type="button"
          class="icon-button"
          aria-label={t('Remove {title}', { title: line.title })}
          onClick={() => run(() => call('DELETE /v1/cart/skus/{id}', { id }).then(onChange))}
        >
          <Trash2 />
        </button>
      </div>
      {line.status === 'out_of_stock' && (
        <Notice tone="warn">{t('Only {count} left', { count: line.available })}</Notice>
      )}
      {line.status === 'not_for_sale' && <Notice tone="warn">{t('This item is no longer on sale.')}</Notice>}
    </div>
  );
}

export function CartPage() {
  const load = useLoad(() => call('GET /v1/cart').then(counted));
  return (
    <div class="stack">
      <Heading title={t('Cart')} />
      <Loaded of={load}>
        {(cart) =>
          cart.lines.length ? (
            <div class="columns">
              <Card>
                <div class="rows">
                  {cart.lines.map((line) => (
                    <Line key={line.sku_id} line={line} onChange={(changed) => load.set(counted(changed))} />
                  ))}
                </div>
              </Card>
              <Checkout cart={cart} onOutdated={load.reload} />
            </div>
          ) : (
            <Empty icon={ShoppingCart} title={t('Your cart is empty.')}>
              <a class="button primary" href="/">
                {t('Start shopping')}
              </a>
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}
