import { DatabaseZap, Pause, Play, Plus } from 'lucide-preact';
import type { FlashSale } from '../../api/types';
import { NumberField } from '../../ui/fields';
import { Action, ActionForm } from '../parts/actions';
import { t } from '../text';
import { TermFields, termsIn } from './terms';

export function Controls({ sale, onChange }: { sale: FlashSale; onChange: () => void }) {
  const target = { id: sale.id, onDone: onChange };
  if (sale.status === 'ended') return null;
  return (
    <>
      {sale.server_time < sale.starts_at && (
        <ActionForm
          route="PATCH /v1/admin/flash-sales/{id}"
          {...target}
          label={t('Edit')}
          submit={t('Save')}
          body={(values) => termsIn(values, sale)}
        >
          <TermFields sale={sale} />
        </ActionForm>
      )}
      <Action route="POST /v1/admin/flash-sales/{id}/preload" {...target} icon={DatabaseZap} label={t('Preload')} />
      {sale.status === 'paused' ? (
        <Action route="POST /v1/admin/flash-sales/{id}/resume" {...target} icon={Play} label={t('Resume')} />
      ) : (
        <Action route="POST /v1/admin/flash-sales/{id}/pause" {...target} icon={Pause} label={t('Pause')} />
      )}
      <ActionForm
        route="POST /v1/admin/flash-sales/{id}/stock"
        {...target}
        icon={Plus}
        label={t('Top up')}
        body={(values) => ({ delta: values.number('delta') })}
      >
        <NumberField
          label={t('Units to add')}
          name="delta"
          required
          hint={t('They come out of the SKU’s available stock.')}
        />
      </ActionForm>
      <ActionForm route="POST /v1/admin/flash-sales/{id}/close" {...target} kind="danger" label={t('End now')}>
        <p>{t('Unsold units go back to the SKU. This cannot be undone.')}</p>
      </ActionForm>
    </>
  );
}
