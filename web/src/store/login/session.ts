import { authenticateWith } from '../../api/client';
import { storedCell } from '../../lib/cell';

export const token = storedCell(localStorage, 'shopd.token');

authenticateWith({ read: () => token.value, forget: () => token.set(null) });

/** The merchant's site links to any page with #token=JWT. A fragment reaches no server's log. */
export function acceptHandedToken() {
  const accept = () => {
    const handed = new URLSearchParams(location.hash.slice(1)).get('token');
    if (handed === null) return;
    history.replaceState(null, '', location.pathname + location.search);
    if (/^[\w.-]+$/.test(handed)) token.set(handed);
  };
  accept();
  addEventListener('hashchange', accept);
}
