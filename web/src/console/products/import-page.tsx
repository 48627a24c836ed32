import { useLocation } from 'preact-iso';
import { useState } from 'preact/hooks';
import { call } from '../../api/client';
import { callOnce } from '../../api/once';
import type { Query, Schemas } from '../../api/types';
import { useLoad } from '../../lib/load';
import { Field, Row, Select } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Card, Heading } from '../../ui/page';
import { Failure, Notice, Spinner } from '../../ui/states';
import { toast } from '../../ui/toast';
import { Stat } from '../parts/stat';
import { t } from '../text';

const ROUTE = 'POST /v1/admin/products/import';
const ENCODINGS = ['UTF-8', 'GB18030', 'Big5', 'UTF-16LE', 'Windows-1252', 'Shift_JIS'];
const SAMPLE = { bytes: 8192, lines: 8 };

type StockMeaning = NonNullable<Query<typeof ROUTE>['stock']> | '';

interface Upload {
  file: File;
  encoding: string;
  stock: StockMeaning;
}

const optionsOf = ({ file, encoding, stock }: Upload, dry_run: boolean) => ({
  upload: file,
  query: { dry_run, stock: stock || undefined },
  headers: { 'Content-Type': `text/csv; charset=${encoding}` },
});

/** The file's start as the chosen encoding reads it, which shows a wrong choice at a glance. */
async function sampleOf({ file, encoding }: Upload) {
  const text = new TextDecoder(encoding).decode(await file.slice(0, SAMPLE.bytes).arrayBuffer(), { stream: true });
  return text.split(/\r\n?|\n/, SAMPLE.lines).join('\n');
}

function Outcome({ upload, result }: { upload: Upload; result: Schemas['ImportResult'] }) {
  const { route } = useLocation();
  const apply = async () => {
    const { created, updated } = await callOnce(ROUTE, optionsOf(upload, false));
    toast(t('Imported: {created} new, {updated} changed', { created, updated }));
    route('/admin/products');
  };
  return (
    <Form submit={t('Import')} onSubmit={apply}>
      <div class="stats">
        <Stat name={t('New SKUs')} value={result.created} />
        <Stat name={t('Changed')} value={result.updated} />
        <Stat name={t('Unchanged')} value={result.unchanged} />
      </div>
      {result.ignored_columns.length > 0 && (
        <Notice tone="warn">{t('Ignored columns: {names}', { names: result.ignored_columns.join(', ') })}</Notice>
      )}
    </Form>
  );
}

function Preview(upload: Upload) {
  const subject = [upload.file.name, upload.file.lastModified, upload.file.size, upload.encoding, upload.stock];
  const sample = useLoad(() => sampleOf(upload), subject);
  const trial = useLoad(() => call(ROUTE, optionsOf(upload, true)), subject);
  return (
    <Card title={t('Preview')}>
      <pre tabIndex={0}>{sample.data}</pre>
      {trial.data ? (
        <Outcome upload={upload} result={trial.data} />
      ) : trial.error ? (
        <Failure error={trial.error} />
      ) : (
        <Spinner />
      )}
    </Card>
  );
}

export function ImportPage() {
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState('UTF-8');
  const [stock, setStock] = useState<StockMeaning>('');
  return (
    <>
      <Heading title={t('Import CSV')} back="/admin/products" />
      <Card>
        <p class="muted">
          {t(
            'New SKUs need the columns product_code, title, sku, price and stock. Nothing changes until you confirm, and then all rows are imported or none.',
          )}
        </p>
        <Row>
          <Field
            label={t('File')}
            name="file"
            type="file"
            accept=".csv,.tsv,.txt"
            onChange={(event) => setFile(event.currentTarget.files?.[0])}
          />
          <Select
            label={t('Encoding')}
            name="encoding"
            options={ENCODINGS.map((name) => [name, name])}
            onChange={setEncoding}
          />
          <Select<StockMeaning>
            label={t('Stock of existing SKUs')}
            name="stock"
            onChange={setStock}
            options={[
              ['', t('Apply edits made since the export')],
              ['set', t('Set it to the file’s (a stocktake)')],
              ['keep', t('Leave it as it is')],
            ]}
          />
        </Row>
      </Card>
      {file && <Preview file={file} encoding={encoding} stock={stock} />}
    </>
  );
}
