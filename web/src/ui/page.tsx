import { ChevronLeft, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Router, useLocation } from 'preact-iso';
import { useEffect, useRef } from 'preact/hooks';
import { shop } from '../api/shop';
import { t } from './text';

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · ${shop.name}`;
  }, [title]);
}

/** Each path starts with fresh state, at the top, and with the keyboard's focus. */
export function Main({ children }: Parameters<typeof Router>[0]) {
  const { path } = useLocation();
  const main = useRef<HTMLElement>(null);
  const firstPath = useRef<string | null>(path);
  useEffect(() => {
    if (path === firstPath.current) return;
    firstPath.current = null;
    main.current?.focus({ preventScroll: true });
  }, [path]);
  return (
    <main id="main" ref={main} tabIndex={-1}>
      <Router key={path}>{children}</Router>
    </main>
  );
}

export const SkipLink = () => (
  <a class="skip-link" href="#main">
    {t('Skip to content')}
  </a>
);

export function Heading({
  title,
  back,
  badge,
  children,
}: {
  title: string;
  back?: string;
  badge?: ComponentChildren;
  children?: ComponentChildren;
}) {
  useTitle(title);
  return (
    <header class="heading">
      <div class="heading-title">
        {back && (
          <a class="icon-button" href={back} aria-label={t('Back')}>
            <ChevronLeft />
          </a>
        )}
        <h1>{title}</h1>
        {badge}
      </div>
      <div class="actions">{children}</div>
    </header>
  );
}

export function Card({
  title,
  actions,
  children,
}: {
  title?: string;
  actions?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="card">
      {title && (
        <header>
          <h2>{title}</h2>
          <div class="actions">{actions}</div>
        </header>
      )}
      {children}
    </section>
  );
}

export function NavLink({
  href,
  icon: Icon,
  isCurrent,
  children,
}: {
  href: string;
  icon: LucideIcon;
  isCurrent: boolean;
  children: ComponentChildren;
}) {
  return (
    <a href={href} aria-current={isCurrent ? 'page' : undefined}>
      <Icon />
      {children}
    </a>
  );
}

/** Names and values. Those without a value are left out. */
export function Facts({ of }: { of: [string, ComponentChildren][] }) {
  return (
    <dl class="facts">
      {of.map(
        ([name, value]) =>
          (value || value === 0) && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** Shows one of several views of a list. */
export function Tabs<T>({
  label,
  options,
  value,
  onChange,
}: {
  label: string;
  options: [T, ComponentChildren][];
  value: T;
  onChange: (value: T) => void;
}) {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {options.map(([option, text]) => (
        <button type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {text}
        </button>
      ))}
    </div>
  );
}
