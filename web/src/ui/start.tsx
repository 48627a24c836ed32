import { render, type ComponentType } from 'preact';
import { LocationProvider } from 'preact-iso';
import { loadShop } from '../api/shop';
import { locale } from '../lib/i18n';
import { useLoad } from '../lib/load';
import { Loaded } from './states';
import { Toasts } from './toast';

const CLOCK_SYNC_MS = 300_000;

/** Links within `scope` are followed without loading a new document. */
export function start(App: ComponentType, scope: RegExp) {
  function Root() {
    const shop = useLoad(loadShop, [], { everyMs: CLOCK_SYNC_MS });
    return (
      <LocationProvider scope={scope}>
        {shop.data ? <App /> : <Loaded of={shop}>{() => null}</Loaded>}
        <Toasts />
      </LocationProvider>
    );
  }
  document.documentElement.lang = locale;
  document.body.replaceChildren();
  render(<Root />, document.body);
}
