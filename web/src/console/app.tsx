import { Route } from 'preact-iso';
import { useCell } from '../lib/cell';
import { useLoad } from '../lib/load';
import { Main, SkipLink } from '../ui/page';
import { Loaded, NotFound } from '../ui/states';
import { AudiencesPage } from './groups/audiences-page';
import { OfferPage } from './groups/offer-page';
import { OffersPage } from './groups/offers-page';
import { TeamsPage } from './groups/teams';
import { OrderPage } from './orders/order-page';
import { OrdersPage } from './orders/orders-page';
import { RefundsPage } from './orders/refunds';
import { OverviewPage } from './overview-page';
import { ImportPage } from './products/import-page';
import { ProductPage } from './products/product-page';
import { ProductsPage } from './products/products-page';
import { LivePage } from './sales/live-page';
import { SalesPage } from './sales/sales-page';
import { loadStaff, staffKey } from './session';
import { AuditPage } from './shop/audit-page';
import { SettingsPage } from './shop/settings-page';
import { StaffPage } from './shop/staff-page';
import { WebhookPage } from './shop/webhook-page';
import { WebhooksPage } from './shop/webhooks-page';
import { Sidebar } from './sidebar';
import { SignIn } from './sign-in';

function Console() {
  return (
    <Loaded of={useLoad(loadStaff)}>
      {(staff) => (
        <div class="console">
          <SkipLink />
          <Sidebar staff={staff} />
          <Main>
            <Route path="/admin" component={OverviewPage} />
            <Route path="/admin/orders" component={OrdersPage} />
            <Route path="/admin/orders/:id" component={OrderPage} />
            <Route path="/admin/refunds" component={RefundsPage} />
            <Route path="/admin/products" component={ProductsPage} />
            <Route path="/admin/products/import" component={ImportPage} />
            <Route path="/admin/products/:id" component={ProductPage} />
            <Route path="/admin/sales" component={SalesPage} />
            <Route path="/admin/sales/:id" component={LivePage} />
            <Route path="/admin/group-buys" component={OffersPage} />
            <Route path="/admin/group-buys/:id" component={OfferPage} />
            <Route path="/admin/teams" component={TeamsPage} />
            <Route path="/admin/audiences" component={AudiencesPage} />
            <Route path="/admin/webhooks" component={WebhooksPage} />
            <Route path="/admin/webhooks/:id" component={WebhookPage} />
            <Route path="/admin/settings" component={SettingsPage} />
            <Route path="/admin/staff" component={StaffPage} />
            <Route path="/admin/audit" component={AuditPage} />
            <Route default component={NotFound} />
          </Main>
        </div>
      )}
    </Loaded>
  );
}

export const App = () => (useCell(staffKey) ? <Console /> : <SignIn />);
