import type { ComponentChildren } from 'preact';
import { call } from '../../api/client';
import type { Schemas } from '../../api/types';
import { useLoad, usePages } from '../../lib/load';
import { dateTime } from '../../lib/time';
import { Checkbox, MoneyField, NumberField, TextArea } from '../../ui/fields';
import { Form, type Values } from '../../ui/form';
import { Card, Heading } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { toast } from '../../ui/toast';
import { DurationField, secondsIn, type Unit } from '../parts/duration-field';
import { pairsIn, pairsText } from '../parts/labels';
import { PagedTable } from '../parts/table';
import { may } from '../session';
import { t } from '../text';
import { SECTIONS, SETTINGS, type Kind, type Name, type Settings } from './settings';

type Channels = NonNullable<Settings['blocked_channels']>;

interface Editor {
  field: (props: { label: string; name: Name }, value: unknown) => ComponentChildren;
  read: (values: Values, name: Name) => unknown;
}

const duration = (unit: Unit): Editor => ({
  field: (props, value) => <DurationField {...props} unit={unit} seconds={value as number} />,
  read: (values, name) => secondsIn(values, name, unit),
});

const EDITORS: Record<Kind, Editor> = {
  seconds: duration('seconds'),
  minutes: duration('minutes'),
  hours: duration('hours'),
  days: duration('days'),
  switch: {
    field: (props, value) => <Checkbox {...props} initial={value as boolean} />,
    read: (values, name) => values.isChecked(name),
  },
  number: {
    field: (props, value) => <NumberField {...props} required min={0} initial={value as number} />,
    read: (values, name) => values.number(name),
  },
  money: {
    field: (props, value) => <MoneyField {...props} required min={0} initial={value as number} />,
    read: (values, name) => values.money(name),
  },
  lines: {
    field: (props, value = []) => (
      <TextArea {...props} hint={t('One buyer ID on each line')} initial={(value as string[]).join('\n')} />
    ),
    read: (values, name) => values.lines(name),
  },
  channels: {
    field: (props, value = []) => (
      <TextArea
        {...props}
        hint={t('One “source: channel” on each line')}
        initial={pairsText((value as Channels).map(({ source, channel }) => [source, channel]))}
      />
    ),
    read: (values, name) => pairsIn(values, name).map(([source, channel]) => ({ source, channel })),
  },
};

function Section({
  title,
  settings,
  onSaved,
}: {
  title: string;
  settings: Settings;
  onSaved: (changes: Settings) => void;
}) {
  const rows = (Object.keys(SETTINGS) as Name[])
    .filter((name) => SETTINGS[name][0] === title)
    .map((name) => ({ name, label: SETTINGS[name][2], editor: EDITORS[SETTINGS[name][1]] }));
  // Only what was edited is sent, so that a colleague's change to another setting is not undone.
  const save = async (values: Values) => {
    const edited = rows
      .map(({ name, editor }) => [name, editor.read(values, name)] as const)
      .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(settings[name] ?? []));
    const body: Settings = Object.fromEntries(edited);
    await call('PATCH /v1/admin/settings', { body });
    toast(t('Done'));
    onSaved(body);
  };
  return (
    <Card title={title}>
      <fieldset disabled={!may('PATCH /v1/admin/settings')}>
        <Form submit={t('Save')} onSubmit={save}>
          <div class="settings">
            {rows.map(({ name, label, editor }) => editor.field({ label, name }, settings[name]))}
          </div>
        </Form>
      </fieldset>
    </Card>
  );
}

const changesText = ({ changes }: Schemas['SettingsChange']) =>
  changes.map(({ name, from, to }) => (
    <div key={name} class="prose">
      {name}: {JSON.stringify(from)} → {JSON.stringify(to)}
    </div>
  ));

export function SettingsPage() {
  const load = useLoad(() => call('GET /v1/admin/settings'));
  const log = usePages((cursor) => call('GET /v1/admin/settings/log', { query: { cursor, limit: 10 } }));
  const onSaved = (changes: Settings) => {
    load.set({ ...load.data, ...changes });
    log.reload();
  };
  return (
    <>
      <Heading title={t('Settings')} />
      <Loaded of={load}>
        {(settings) =>
          SECTIONS.map((title) => <Section key={title} title={title} settings={settings} onSaved={onSaved} />)
        }
      </Loaded>
      <PagedTable
        of={log}
        title={t('History')}
        empty={t('No changes yet.')}
        columns={[
          [t('Time'), (entry) => dateTime(entry.created_at)],
          [t('Staff key'), (entry) => entry.by],
          [t('Change'), changesText],
        ]}
      />
    </>
  );
}
