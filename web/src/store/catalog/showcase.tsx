import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Product } from '../../api/types';
import { Picture } from '../../ui/goods';
import { Card, Facts, useTitle } from '../../ui/page';
import { t } from '../text';

type Shown = Pick<Product, 'title' | 'brand' | 'description' | 'images' | 'attributes'>;

function Gallery({ images, title }: Shown) {
  const [shown, show] = useState(0);
  return (
    <div class="gallery">
      <Picture src={images[shown]} alt={title} />
      {images.length > 1 && (
        <div class="thumbnails">
          {images.map((image, index) => (
            <button
              type="button"
              aria-label={t('Picture {number}', { number: index + 1 })}
              aria-pressed={index === shown}
              onClick={() => show(index)}
            >
              <Picture src={image} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** A product's pictures and description, around one way to buy it. */
export function Showcase({ product, children }: { product: Shown; children: ComponentChildren }) {
  const attributes = Object.entries(product.attributes);
  useTitle(product.title);
  return (
    <div class="showcase">
      <Gallery {...product} />
      <div class="stack">
        <header>
          <small>{product.brand}</small>
          <h1>{product.title}</h1>
        </header>
        {children}
        {(product.description || attributes.length > 0) && (
          <Card title={t('Details')}>
            {product.description && <p class="prose">{product.description}</p>}
            <Facts of={attributes} />
          </Card>
        )}
      </div>
    </div>
  );
}
