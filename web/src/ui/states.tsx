// What is shown while there is no data, or none yet.
import { CircleAlert, Inbox, SearchX, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { hasCode } from '../api/client';
import type { Load, Pages } from '../lib/load';
import { Button } from './button';
import { explain } from './problems';
import { t } from './text';

export function Empty({
  icon: Icon = Inbox,
  title,
  children,
}: {
  icon?: LucideIcon;
  title: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="empty">
      <Icon />
      <p>{title}</p>
      {children}
    </div>
  );
}

export const NotFound = () => <Empty icon={SearchX} title={t('There is nothing here.')} />;

export const Spinner = () => (
  <div class="loading" role="status" aria-label={t('Loading')}>
    <span class="spinner" />
  </div>
);

export type Tone = 'neutral' | 'good' | 'info' | 'warn' | 'bad';

export function Notice({ tone = 'info', children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

export const Failure = ({ error }: { error: unknown }) => (error ? <Notice tone="bad">{explain(error)}</Notice> : null);

export function Loaded<T>({ of: load, children }: { of: Load<T>; children: (data: T) => ComponentChildren }) {
  if (load.data !== undefined)
    return (
      <>
        {!!load.error && (
          <p class="notice warn stale" role="status">
            {t('This may be out of date.')} {explain(load.error)}
          </p>
        )}
        {children(load.data)}
      </>
    );
  if (!load.error) return <Spinner />;
  if (hasCode(load.error, 'not_found')) return <NotFound />;
  return (
    <div role="alert">
      <Empty icon={CircleAlert} title={explain(load.error)}>
        <Button onClick={load.reload}>{t('Try again')}</Button>
      </Empty>
    </div>
  );
}

export function Listed<Item>({
  of: pages,
  empty,
  children,
}: {
  of: Pages<Item>;
  empty: ComponentChildren;
  children: (items: Item[]) => ComponentChildren;
}) {
  return (
    <Loaded of={pages}>
      {({ items, next_cursor }) => (
        <>
          {items.length ? children(items) : empty}
          {next_cursor && (
            <div class="more">
              <Button onClick={pages.more}>{t('Show more')}</Button>
            </div>
          )}
        </>
      )}
    </Loaded>
  );
}
