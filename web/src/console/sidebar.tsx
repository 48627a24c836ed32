import {
  BookOpen,
  Boxes,
  Gauge,
  HandCoins,
  KeyRound,
  LogOut,
  ReceiptText,
  Scale,
  Settings,
  ShoppingBag,
  Store,
  Tags,
  Target,
  UsersRound,
  Webhook,
  Zap,
  type LucideIcon,
} from 'lucide-preact';
import { useLocation } from 'preact-iso';
import { shop } from '../api/shop';
import type { Route, Schemas } from '../api/types';
import { NavLink } from '../ui/page';
import { may, staffKey } from './session';
import { ROLES } from './shop/staff-page';
import { t } from './text';

const SECTIONS: [href: string, name: string, icon: LucideIcon, needs: Route][] = [
  ['/admin/orders', t('Orders'), ReceiptText, 'GET /v1/admin/orders'],
  ['/admin/refunds', t('Refunds'), HandCoins, 'GET /v1/admin/refunds'],
  ['/admin/products', t('Products'), Boxes, 'GET /v1/admin/products'],
  ['/admin/sales', t('Flash sales'), Zap, 'GET /v1/admin/flash-sales'],
  ['/admin/group-buys', t('Group buys'), Tags, 'GET /v1/admin/group-buys'],
  ['/admin/teams', t('Teams'), UsersRound, 'GET /v1/admin/teams'],
  ['/admin/audiences', t('Audiences'), Target, 'GET /v1/admin/audiences'],
  ['/admin/webhooks', t('Webhooks'), Webhook, 'GET /v1/admin/webhooks'],
  ['/admin/settings', t('Settings'), Settings, 'GET /v1/admin/settings'],
  ['/admin/staff', t('Staff keys'), KeyRound, 'GET /v1/admin/staff-keys'],
  ['/admin/audit', t('Audit'), Scale, 'GET /v1/admin/audit'],
];

export function Sidebar({ staff }: { staff: Schemas['Staff'] }) {
  const { path } = useLocation();
  return (
    <aside class="sidebar">
      <span class="brand">
        <ShoppingBag />
        {shop.name}
      </span>
      <nav aria-label={t('Main')}>
        <NavLink href="/admin/" icon={Gauge} isCurrent={path === '/admin'}>
          {t('Overview')}
        </NavLink>
        {SECTIONS.map(
          ([href, name, icon, needs]) =>
            may(needs) && (
              <NavLink key={href} href={href} icon={icon} isCurrent={path.startsWith(href)}>
                {name}
              </NavLink>
            ),
        )}
      </nav>
      <footer>
        {shop.storefront && (
          <NavLink href="/" icon={Store} isCurrent={false}>
            {t('Storefront')}
          </NavLink>
        )}
        <NavLink href="/docs/" icon={BookOpen} isCurrent={false}>
          {t('API reference')}
        </NavLink>
        <button type="button" onClick={() => staffKey.set(null)}>
          <LogOut />
          {t('Sign out')}
        </button>
        <small>
          {staff.name} · {ROLES[staff.role]}
        </small>
      </footer>
    </aside>
  );
}
