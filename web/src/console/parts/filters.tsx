// A list's filters live in the address, so that a view can be linked to and returned to.
import { Search } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLocation } from 'preact-iso';
import { Button } from '../../ui/button';
import { Values } from '../../ui/form';
import { Tabs } from '../../ui/page';
import { t } from '../text';

type Filters = Record<string, string>;

export function useFilters(): [Partial<Filters>, (filters: Filters) => void] {
  const { path, query, route } = useLocation();
  const set = (filters: Filters) =>
    route(`${path}?${new URLSearchParams(Object.entries(filters).filter(([, value]) => value)).toString()}`, true);
  return [query, set];
}

export function FilterBar({ read, children }: { read: (values: Values) => Filters; children: ComponentChildren }) {
  const [filters, setFilters] = useFilters();
  return (
    <form
      class="filters"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        setFilters(read(new Values(new FormData(event.currentTarget))));
      }}
    >
      <div key={JSON.stringify(filters)}>{children}</div>
      <Button icon={Search}>{t('Search')}</Button>
    </form>
  );
}

export function StatusTabs({ options }: { options: [string, string][] }) {
  const [{ status = '' }, setFilters] = useFilters();
  return (
    <Tabs
      label={t('Status')}
      options={[['', t('All')], ...options]}
      value={status}
      onChange={(chosen) => setFilters({ status: chosen })}
    />
  );
}
