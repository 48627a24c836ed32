import { X } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import { useLoad } from '../../lib/load';
import { money } from '../../lib/money';
import { Labelled } from '../../ui/fields';
import { Goods, optionsText } from '../../ui/goods';
import { Loaded } from '../../ui/states';
import { t } from '../text';

const MATCHES_MAX = 50;

export function SkuGoods({ id }: { id: string }) {
  const product = useLoad(() => call('GET /v1/admin/products', { query: { sku_id: id } }), [id]).data?.items[0];
  const sku = product?.skus.find((each) => each.id === id);
  return (
    <Goods image={product?.images[0]} title={product?.title ?? '…'} note={sku && `${sku.code} · ${money(sku.price)}`} />
  );
}

function Matches({ q, onPick }: { q: string; onPick: (id: string) => void }) {
  const found = useLoad(() => call('GET /v1/admin/products', { query: { q, status: 'active', limit: 20 } }), [q]);
  return (
    <Loaded of={found}>
      {({ items }) => (
        <div class="matches">
          {!items.length && <p class="muted">{t('No products found.')}</p>}
          {items
            .flatMap((product) => product.skus.map((sku) => ({ product, sku })))
            .sort((a, b) => Number(b.sku.code === q) - Number(a.sku.code === q))
            .slice(0, MATCHES_MAX)
            .map(({ product, sku }) => (
              <button type="button" key={sku.id} onClick={() => onPick(sku.id)}>
                <Goods
                  image={product.images[0]}
                  title={product.title}
                  note={[sku.code, optionsText(sku.options)].filter(Boolean).join(' · ')}
                >
                  <span class="amount">
                    {money(sku.price)}
                    <small>{t('{count} available', { count: sku.available })}</small>
                  </span>
                </Goods>
              </button>
            ))}
        </div>
      )}
    </Loaded>
  );
}

/** Gives its form the chosen ids under `name`. */
export function SkuPicker({ name, initial = [], many }: { name: string; initial?: string[]; many?: boolean }) {
  const [chosen, setChosen] = useState(initial);
  const [q, setQ] = useState('');
  const pick = (id: string) => {
    setChosen([...new Set([...chosen, id])]);
    setQ('');
  };
  return (
    <div class="stack tight">
      {chosen.map((id) => (
        <div class="spread picked" key={id}>
          <input type="hidden" name={name} value={id} />
          <SkuGoods id={id} />
          <button
            type="button"
            class="icon-button"
            aria-label={t('Remove')}
            onClick={() => setChosen(chosen.filter((other) => other !== id))}
          >
            <X />
          </button>
        </div>
      ))}
      {(many || !chosen.length) && (
        <Labelled label={t('Find a product')} required={!chosen.length}>
          <input
            type="search"
            value={q}
            maxLength={100}
            placeholder={t('Title or SKU code')}
            ref={(input) => input?.setCustomValidity(chosen.length ? '' : t('Choose a product from the list.'))}
            onInput={(event) => setQ(event.currentTarget.value)}
          />
        </Labelled>
      )}
      {(q || !chosen.length) && <Matches q={q} onPick={pick} />}
    </div>
  );
}
