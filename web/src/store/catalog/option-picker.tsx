import type { Sku } from '../../api/types';
import { t } from '../text';

/** Where the options do not tell all SKUs apart, the code does. */
function labelled(skus: Sku[]): Map<Sku, Record<string, string>> {
  const names = [...new Set(skus.flatMap((sku) => Object.keys(sku.options)))];
  const labelsOf = (sku: Sku) => Object.fromEntries(names.map((name) => [name, sku.options[name] ?? '–']));
  const areDistinct = new Set(skus.map((sku) => JSON.stringify(labelsOf(sku)))).size === skus.length;
  return new Map(skus.map((sku) => [sku, { ...labelsOf(sku), ...(!areDistinct && { [t('Model')]: sku.code }) }]));
}

export function OptionPicker({ skus, chosen, onChoose }: { skus: Sku[]; chosen: Sku; onChoose: (sku: Sku) => void }) {
  const labels = labelled(skus);
  const current = Object.entries(labels.get(chosen) ?? {});
  const likeness = (sku: Sku) => current.filter(([name, value]) => labels.get(sku)?.[name] === value).length;

  /** For each value of an option, the SKU that has it and keeps most of the other choices. */
  const choicesOf = (name: string) => {
    const nearest = new Map<string, Sku>();
    for (const [sku, { [name]: value = '' }] of labels) {
      const rival = nearest.get(value);
      if (!rival || likeness(sku) > likeness(rival)) nearest.set(value, sku);
    }
    return [...nearest];
  };

  return (
    <>
      {current.map(([name]) => (
        <fieldset class="options" key={name}>
          <legend>{name}</legend>
          {choicesOf(name).map(([value, sku]) => (
            <label key={value} class={sku.available ? undefined : 'gone'}>
              <input class="unseen" type="radio" name={name} checked={sku === chosen} onChange={() => onChoose(sku)} />
              <span>{value}</span>
            </label>
          ))}
        </fieldset>
      ))}
    </>
  );
}
