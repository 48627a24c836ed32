import { Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import type { Product, Sku } from '../../api/types';
import { count } from '../../lib/i18n';
import { useLoad } from '../../lib/load';
import { money } from '../../lib/money';
import { Button } from '../../ui/button';
import { Field } from '../../ui/fields';
import { Goods, optionsText } from '../../ui/goods';
import { Card, Facts, Heading } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { Badge } from '../../ui/status';
import { ActionForm } from '../parts/actions';
import { Table } from '../parts/table';
import { t } from '../text';
import { newSkuIn, PRODUCT_STATUSES, ProductFields, productIn, SKU_STATUSES, skuChangeIn, SkuFields } from './fields';
import { StockHistory } from './stock-history';

function SkuActions({ sku, onChange }: { sku: Sku; onChange: () => void }) {
  return (
    <>
      <ActionForm
        route="POST /v1/admin/skus/{id}/stock"
        id={sku.id}
        kind="quiet"
        label={t('Adjust stock')}
        body={(values) => ({ delta: values.number('delta'), reason: values.text('reason') })}
        onDone={onChange}
      >
        <Field
          label={t('Units to add')}
          name="delta"
          type="number"
          required
          hint={t('A negative number takes units away.')}
        />
        <Field label={t('Reason')} name="reason" required />
      </ActionForm>
      <ActionForm
        route="PATCH /v1/admin/skus/{id}"
        id={sku.id}
        kind="quiet"
        label={t('Edit')}
        submit={t('Save')}
        body={skuChangeIn}
        onDone={onChange}
      >
        <SkuFields sku={sku} />
      </ActionForm>
    </>
  );
}

function Details({ product, onChange }: { product: Product; onChange: () => void }) {
  const { id } = product;
  const [inspectedId, inspect] = useState<string>();
  const inspected = product.skus.find((sku) => sku.id === inspectedId) ?? product.skus[0];
  const addSku = (
    <ActionForm
      route="POST /v1/admin/products/{id}/skus"
      id={id}
      icon={Plus}
      label={t('Add SKU')}
      body={newSkuIn}
      onDone={onChange}
    >
      <SkuFields />
    </ActionForm>
  );
  return (
    <>
      <Heading title={product.title} back="/admin/products" badge={<Badge of={PRODUCT_STATUSES[product.status]} />}>
        <ActionForm
          route="PATCH /v1/admin/products/{id}"
          id={id}
          label={t('Edit product')}
          submit={t('Save')}
          body={productIn}
          onDone={onChange}
        >
          <ProductFields product={product} />
        </ActionForm>
      </Heading>
      <Card>
        <Goods
          image={product.images[0]}
          title={[product.brand, product.category, product.code].filter(Boolean).join(' · ')}
          note={product.description}
        />
        <Facts of={Object.entries(product.attributes)} />
      </Card>
      <Card title={t('SKUs')} actions={addSku}>
        <Table
          rows={product.skus}
          columns={[
            [t('SKU code'), (sku) => sku.code],
            [t('Options'), (sku) => optionsText(sku.options)],
            [t('Status'), (sku) => <Badge of={SKU_STATUSES[sku.status]} />],
            [t('Price'), (sku) => money(sku.price), 'number'],
            [t('Available'), (sku) => count(sku.available), 'number'],
            [
              t('Actions'),
              (sku) => (
                <>
                  <Button kind="quiet" onClick={() => inspect(sku.id)}>
                    {t('History')}
                  </Button>
                  <SkuActions sku={sku} onChange={onChange} />
                </>
              ),
              'buttons',
            ],
          ]}
        />
      </Card>
      {inspected && <StockHistory sku={inspected} />}
    </>
  );
}

export function ProductPage({ id }: { id: string }) {
  const load = useLoad(() => call('GET /v1/admin/products/{id}', { id }));
  return <Loaded of={load}>{(product) => <Details product={product} onChange={load.reload} />}</Loaded>;
}
