import {
  House,
  ReceiptText,
  ShoppingBag,
  ShoppingCart,
  UserRound,
  UsersRound,
  Zap,
  type LucideIcon,
} from 'lucide-preact';
import { Route, useLocation } from 'preact-iso';
import { shop } from '../api/shop';
import { useCell } from '../lib/cell';
import { Main, NavLink, SkipLink } from '../ui/page';
import { NotFound } from '../ui/states';
import { AccountPage } from './account/account-page';
import { CartPage } from './cart/cart-page';
import { useCartCount } from './cart/count';
import { HomePage } from './catalog/home-page';
import { ProductPage } from './catalog/product-page';
import { ChannelPage } from './flash/channel-page';
import { SalePage } from './flash/sale-page';
import { OffersPage } from './group/offers-page';
import { TeamPage } from './group/team-page';
import { signedIn, SignInDialog } from './login/sign-in';
import { token } from './login/session';
import { WechatReturnPage } from './login/wechat';
import { OrderPage } from './orders/order-page';
import { OrdersPage } from './orders/orders-page';
import { t } from './text';

const SECTIONS: [href: string, name: string, icon: LucideIcon, paths: RegExp][] = [
  ['/', t('Shop'), House, /^\/($|products)/],
  ['/flash', t('Flash'), Zap, /^\/flash/],
  ['/teams', t('Teams'), UsersRound, /^\/teams/],
  ['/cart', t('Cart'), ShoppingCart, /^\/cart/],
  ['/orders', t('Orders'), ReceiptText, /^\/orders/],
  ['/account', t('Account'), UserRound, /^\/account/],
];

const Private = {
  Cart: signedIn(CartPage),
  Orders: signedIn(OrdersPage),
  Order: signedIn(OrderPage),
  Account: signedIn(AccountPage),
};

/** src/web/pages.c lists the same paths. */
export function App() {
  const { path } = useLocation();
  const cartCount = useCartCount(useCell(token));
  return (
    <>
      <SkipLink />
      <header class="masthead">
        <a class="brand" href="/">
          <ShoppingBag />
          {shop.name}
        </a>
        <nav aria-label={t('Main')}>
          {SECTIONS.map(([href, name, icon, paths]) => (
            <NavLink key={href} href={href} icon={icon} isCurrent={paths.test(path)}>
              {name}
              {href === '/cart' && cartCount > 0 && <span class="count">{cartCount}</span>}
            </NavLink>
          ))}
        </nav>
      </header>
      <Main>
        <Route path="/" component={HomePage} />
        <Route path="/products/:id" component={ProductPage} />
        <Route path="/flash" component={ChannelPage} />
        <Route path="/flash/:id" component={SalePage} />
        <Route path="/teams" component={OffersPage} />
        <Route path="/teams/:id" component={TeamPage} />
        <Route path="/cart" component={Private.Cart} />
        <Route path="/orders" component={Private.Orders} />
        <Route path="/orders/:id" component={Private.Order} />
        <Route path="/account" component={Private.Account} />
        <Route path="/account/wechat" component={WechatReturnPage} />
        <Route default component={NotFound} />
      </Main>
      <SignInDialog />
    </>
  );
}
