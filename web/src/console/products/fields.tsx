import type { Product, Sku } from '../../api/types';
import { Field, MoneyField, NumberField, Row, Select, TextArea } from '../../ui/fields';
import type { Values } from '../../ui/form';
import { statusOptions, type Statuses } from '../../ui/status';
import { labelsIn, labelsText, PAIRS_HINT } from '../parts/labels';
import { t } from '../text';

export const PRODUCT_STATUSES: Statuses<Product['status']> = {
  active: [t('On sale'), 'good'],
  draft: [t('Draft'), 'warn'],
  archived: [t('Archived'), 'neutral'],
};

export const SKU_STATUSES: Statuses<Sku['status']> = {
  active: [t('On sale'), 'good'],
  retired: [t('Retired'), 'neutral'],
};

export function ProductFields({ product }: { product?: Product }) {
  return (
    <>
      <Field label={t('Title')} name="title" required initial={product?.title} />
      <Row>
        <Field label={t('Brand')} name="brand" initial={product?.brand} />
        <Field label={t('Category')} name="category" initial={product?.category} />
        <Select label={t('Status')} name="status" options={statusOptions(PRODUCT_STATUSES)} initial={product?.status} />
      </Row>
      <TextArea label={t('Description')} name="description" initial={product?.description} />
      <TextArea
        label={t('Images')}
        name="images"
        hint={t('One URL on each line')}
        initial={product?.images.join('\n')}
      />
      <TextArea label={t('Attributes')} name="attributes" hint={PAIRS_HINT} initial={labelsText(product?.attributes)} />
    </>
  );
}

export const productIn = (values: Values) => ({
  title: values.text('title'),
  brand: values.text('brand'),
  category: values.text('category'),
  status: values.text('status') as Product['status'],
  description: values.text('description'),
  images: values.lines('images'),
  attributes: labelsIn(values, 'attributes'),
});

export function SkuFields({ sku }: { sku?: Sku }) {
  return (
    <>
      <Row>
        <Field label={t('SKU code')} name="code" required initial={sku?.code} />
        <MoneyField label={t('Price')} name="price" required initial={sku?.price} />
        {sku ? (
          <Select label={t('Status')} name="status" options={statusOptions(SKU_STATUSES)} initial={sku.status} />
        ) : (
          <NumberField label={t('Stock')} name="stock" required min={0} />
        )}
      </Row>
      <TextArea label={t('Options')} name="options" hint={PAIRS_HINT} initial={labelsText(sku?.options)} />
    </>
  );
}

const skuIn = (values: Values) => ({
  code: values.text('code'),
  price: values.money('price'),
  options: labelsIn(values, 'options'),
});
export const newSkuIn = (values: Values) => ({ ...skuIn(values), stock: values.number('stock') });
export const skuChangeIn = (values: Values) => ({ ...skuIn(values), status: values.text('status') as Sku['status'] });
