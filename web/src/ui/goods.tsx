import { Package } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas, Sku } from '../api/types';
import { money } from '../lib/money';

export const optionsText = (options: Schemas['Labels']) => Object.values(options).join(' · ');

/** Without `alt` it is decoration, for a place where the title stands beside it. */
export function Picture({ src, alt = '' }: { src?: string | null; alt?: string }) {
  const [broken, setBroken] = useState<string>();
  return (
    <span class="picture">
      {src && src !== broken ? <img src={src} alt={alt} loading="lazy" onError={() => setBroken(src)} /> : <Package />}
    </span>
  );
}

export function Price({ amount, was }: { amount: number; was?: number }) {
  return (
    <span class="price">
      <strong>{money(amount)}</strong> {was !== undefined && was > amount && <s>{money(was)}</s>}
    </span>
  );
}

export function priceRange(skus: Sku[]): string {
  const prices = skus.map((sku) => sku.price);
  return prices.length ? [...new Set([Math.min(...prices), Math.max(...prices)])].map(money).join(' – ') : '';
}

interface GoodsProps {
  image?: string | null;
  title: string;
  href?: string;
  note?: ComponentChildren;
  children?: ComponentChildren;
}

/** One line of a cart, an order or a table. */
export function Goods({ image, title, href, note, children }: GoodsProps) {
  return (
    <div class="goods">
      <Picture src={image} />
      <div class="goods-text">
        {href ? <a href={href}>{title}</a> : <span>{title}</span>}
        {note && <small>{note}</small>}
      </div>
      {children}
    </div>
  );
}
