import { Minus, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { t } from './text';

export function Stepper({ value, max, onChange }: { value: number; max: number; onChange: (value: number) => void }) {
  const [draft, setDraft] = useState<string>();
  const change = (wanted: number) => onChange(Math.max(1, Math.min(max, Math.trunc(wanted) || 1)));
  return (
    <div class="stepper">
      <button type="button" aria-label={t('One fewer')} disabled={value <= 1} onClick={() => change(value - 1)}>
        <Minus />
      </button>
      <input
        type="number"
        aria-label={t('Quantity')}
        min={1}
        max={max}
        value={draft ?? value}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => {
          setDraft(undefined);
          change(event.currentTarget.valueAsNumber);
        }}
      />
      <button type="button" aria-label={t('One more')} disabled={value >= max} onClick={() => change(value + 1)}>
        <Plus />
      </button>
    </div>
  );
}
