import { ShoppingCart } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import type { Product, Sku } from '../../api/types';
import { useLoad } from '../../lib/load';
import { Button } from '../../ui/button';
import { Price } from '../../ui/goods';
import { Loaded, Notice } from '../../ui/states';
import { toast } from '../../ui/toast';
import { counted } from '../cart/count';
import { QuoteCard } from '../group/quote-card';
import { askToSignIn } from '../login/sign-in';
import { Stepper } from '../stepper';
import { t } from '../text';
import { OptionPicker } from './option-picker';
import { Showcase } from './showcase';

const FEW_UNITS = 20;

function Purchase({ sku }: { sku: Sku }) {
  const { route } = useLocation();
  const [quantity, setQuantity] = useState(1);
  const addToCart = async (then: () => void) => {
    if (!(await askToSignIn())) return;
    const inCart = (await call('GET /v1/cart')).lines.find((line) => line.sku_id === sku.id)?.quantity ?? 0;
    counted(await call('PUT /v1/cart/skus/{id}', { id: sku.id, body: { quantity: inCart + quantity } }));
    then();
  };
  if (!sku.available) return <Notice tone="neutral">{t('Sold out')}</Notice>;
  return (
    <>
      <div class="spread">
        <Stepper value={quantity} max={sku.available} onChange={setQuantity} />
        <span class="muted">
          {sku.available <= FEW_UNITS ? t('Only {count} left', { count: sku.available }) : t('In stock')}
        </span>
      </div>
      <div class="buy">
        <Button icon={ShoppingCart} onClick={() => addToCart(() => toast(t('Added to your cart')))}>
          {t('Add to cart')}
        </Button>
        <Button kind="primary" onClick={() => addToCart(() => route('/cart'))}>
          {t('Buy now')}
        </Button>
      </div>
    </>
  );
}

function Offer({ product: { id, skus } }: { product: Product }) {
  const { query, route } = useLocation();
  const sku = skus.find((each) => each.id === query.sku) ?? skus.find((each) => each.available) ?? skus[0];
  if (!sku) return <Notice tone="neutral">{t('This item is no longer on sale.')}</Notice>;
  return (
    <>
      <Price amount={sku.price} />
      <OptionPicker skus={skus} chosen={sku} onChoose={(chosen) => route(`/products/${id}?sku=${chosen.id}`, true)} />
      <Purchase key={sku.id} sku={sku} />
      <QuoteCard skuId={sku.id} />
    </>
  );
}

export function ProductPage({ id }: { id: string }) {
  return (
    <Loaded of={useLoad(() => call('GET /v1/products/{id}', { id }))}>
      {(product) => (
        <Showcase product={product}>
          <Offer product={product} />
        </Showcase>
      )}
    </Loaded>
  );
}
