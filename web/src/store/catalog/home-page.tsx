import { ChevronRight, Search, SearchX, Zap } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { call } from '../../api/client';
import type { Product } from '../../api/types';
import { useLoad, usePages } from '../../lib/load';
import { Picture, Price, priceRange } from '../../ui/goods';
import { Tabs, useTitle } from '../../ui/page';
import { Empty, Listed } from '../../ui/states';
import { SaleClock } from '../flash/parts';
import { t } from '../text';

function Featured() {
  const sales = useLoad(() => call('GET /v1/flash-sales'), [], { everyMs: 10_000 }).data?.items ?? [];
  const sale = sales.find(({ status }) => status === 'active') ?? sales.find(({ status }) => status === 'upcoming');
  if (!sale) return null;
  return (
    <a class="hero" href={`/flash/${sale.id}`}>
      <div>
        <span class="eyebrow">
          <Zap /> {t('Flash sale')}
        </span>
        <h2>{sale.title}</h2>
        <Price amount={sale.price} was={sale.original_price} />
        <span class="hero-clock">
          <SaleClock sale={sale} />
          <ChevronRight />
        </span>
      </div>
      <Picture src={sale.image} />
    </a>
  );
}

function Tile({ product }: { product: Product }) {
  return (
    <a class="tile" href={`/products/${product.id}`}>
      <Picture src={product.images[0]} />
      <small>{product.brand || product.category}</small>
      <h3>{product.title}</h3>
      <strong>{priceRange(product.skus)}</strong>
      {product.skus.every((sku) => !sku.available) && <span class="badge neutral">{t('Sold out')}</span>}
    </a>
  );
}

export function HomePage() {
  const { query, route } = useLocation();
  const { q = '', category = '' } = query;
  const show = (change: object) => route(`/?${new URLSearchParams({ q, category, ...change }).toString()}`);
  const categories = useLoad(() => call('GET /v1/categories')).data?.categories ?? [];
  const products = usePages(
    (cursor) => call('GET /v1/products', { query: { q, category, cursor, limit: 24 } }),
    [q, category],
  );
  useTitle(t('All products'));
  return (
    <div class="stack">
      <h1 class="unseen">{t('All products')}</h1>
      <form
        class="search"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          show({ q: new FormData(event.currentTarget).get('q') });
        }}
      >
        <input
          type="search"
          name="q"
          key={q}
          defaultValue={q}
          maxLength={100}
          aria-label={t('Search products')}
          placeholder={t('Search products')}
        />
        <button class="icon-button" aria-label={t('Search')}>
          <Search />
        </button>
      </form>
      {!q && <Featured />}
      {categories.length > 1 && (
        <Tabs
          label={t('Category')}
          options={[['', t('All')], ...categories.map((name): [string, string] => [name, name])]}
          value={category}
          onChange={(name) => show({ category: name })}
        />
      )}
      <Listed
        of={products}
        empty={
          <Empty icon={SearchX} title={q ? t('Nothing matches “{q}”.', { q }) : t('There are no products yet.')} />
        }
      >
        {(items) => (
          <div class="tiles">
            {items.map((product) => (
              <Tile key={product.id} product={product} />
            ))}
          </div>
        )}
      </Listed>
    </div>
  );
}
