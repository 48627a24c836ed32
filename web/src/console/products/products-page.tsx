import { Plus, Upload } from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { call } from '../../api/client';
import { count } from '../../lib/i18n';
import { usePages } from '../../lib/load';
import { Field, Select } from '../../ui/fields';
import { Goods, priceRange } from '../../ui/goods';
import { Heading } from '../../ui/page';
import { Badge, statusOptions } from '../../ui/status';
import { ActionForm, Export } from '../parts/actions';
import { FilterBar, useFilters } from '../parts/filters';
import { PagedTable } from '../parts/table';
import { may } from '../session';
import { t } from '../text';
import { newSkuIn, PRODUCT_STATUSES, ProductFields, productIn, SkuFields } from './fields';

export function ProductsPage() {
  const { route } = useLocation();
  const [filters] = useFilters();
  const products = usePages((cursor) => call('GET /v1/admin/products', { query: { ...filters, cursor } }), [filters]);
  return (
    <>
      <Heading title={t('Products')}>
        <Export route="GET /v1/admin/products/export" name="products.csv" />
        {may('POST /v1/admin/products/import') && (
          <a class="button" href="/admin/products/import">
            <Upload />
            {t('Import CSV')}
          </a>
        )}
        <ActionForm
          route="POST /v1/admin/products"
          kind="primary"
          icon={Plus}
          label={t('New product')}
          submit={t('Create')}
          body={(values) => ({ ...productIn(values), skus: [newSkuIn(values)] })}
          onDone={({ id }) => route(`/admin/products/${id}`)}
        >
          <ProductFields />
          <SkuFields />
        </ActionForm>
      </Heading>
      <FilterBar read={(values) => ({ q: values.text('q'), status: values.text('status') })}>
        <Field label={t('Title or SKU code')} name="q" type="search" initial={filters.q} />
        <Select
          label={t('Status')}
          name="status"
          options={[['', t('All')], ...statusOptions(PRODUCT_STATUSES)]}
          initial={filters.status}
        />
      </FilterBar>
      <PagedTable
        of={products}
        empty={t('No products found.')}
        columns={[
          [
            t('Product'),
            (product) => (
              <Goods
                image={product.images[0]}
                title={product.title}
                href={`/admin/products/${product.id}`}
                note={product.category}
              />
            ),
          ],
          [t('Status'), (product) => <Badge of={PRODUCT_STATUSES[product.status]} />],
          [t('SKUs'), (product) => product.skus.length, 'number'],
          [t('Price'), (product) => priceRange(product.skus), 'number'],
          [t('Available'), (product) => count(product.skus.reduce((sum, sku) => sum + sku.available, 0)), 'number'],
        ]}
      />
    </>
  );
}
