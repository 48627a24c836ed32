// Options and attributes, as lines of "name: value".
import type { Schemas } from '../../api/types';
import type { Values } from '../../ui/form';
import { t } from '../text';

export const PAIRS_HINT = t('One “name: value” on each line');

export const pairsText = (pairs: [string, string][]) => pairs.map((pair) => pair.join(': ')).join('\n');

export function pairsIn(values: Values, name: string): [string, string][] {
  return values.lines(name).map((line) => {
    const [, key, value] = /^(.+?)\s*(?::\s|：)\s*(.+)$/.exec(line) ?? /^(.+?):(.+)$/.exec(line) ?? [];
    if (!key || !value) throw new Error(t('“{line}” needs a name, a colon and a value.', { line }));
    return [key, value];
  });
}

export const labelsText = (labels: Schemas['Labels'] = {}) => pairsText(Object.entries(labels));
export const labelsIn = (values: Values, name: string) => Object.fromEntries(pairsIn(values, name));
