import type { ComponentType } from 'preact';
import { call } from '../../api/client';
import { shop } from '../../api/shop';
import { Cell, useCell } from '../../lib/cell';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Card, useTitle } from '../../ui/page';
import { isInWechat } from '../device';
import { t } from '../text';
import { token } from './session';
import { goToWechat, WechatQr } from './wechat';

function merchantLogin(address: string): string {
  const url = new URL(address);
  url.searchParams.set('return_to', location.href);
  return url.href;
}

function Ways() {
  const offersWechat = shop.logins.includes('wechat');
  const offersGuest = shop.logins.includes('guest');
  return (
    <div class="stack">
      {offersWechat &&
        (isInWechat ? (
          <Button kind="primary" onClick={goToWechat}>
            {t('Sign in with WeChat')}
          </Button>
        ) : (
          <WechatQr />
        ))}
      {shop.merchant_login_url && (
        <a class="button" href={merchantLogin(shop.merchant_login_url)}>
          {t('Sign in with your {shop} account', { shop: shop.name })}
        </a>
      )}
      {offersGuest && (
        <Button kind="primary" onClick={async () => token.set((await call('POST /v1/login/guest')).token)}>
          {t('Continue as a guest')}
        </Button>
      )}
      {!offersWechat && !offersGuest && !shop.merchant_login_url && (
        <p class="muted">{t('To sign in, open this shop from our website or app.')}</p>
      )}
    </div>
  );
}

const asking = new Cell<((isSignedIn: boolean) => void) | null>(null);
token.listeners.add((value) => value && asking.value?.(true));

/** Lets an action go on where it stopped once the buyer has signed in. False if they decline. */
export async function askToSignIn(): Promise<boolean> {
  if (token.value) return true;
  const isSignedIn = await new Promise<boolean>((answer) => asking.set(answer));
  asking.set(null);
  return isSignedIn;
}

export function SignInDialog() {
  const answer = useCell(asking);
  return (
    answer && (
      <Dialog title={t('Sign in to continue')} onClose={() => answer(false)}>
        <Ways />
      </Dialog>
    )
  );
}

function SignInPage() {
  useTitle(t('Sign in to continue'));
  return (
    <div class="sign-in">
      <Card>
        <h1>{t('Sign in to continue')}</h1>
        <p class="muted">{t('Your cart, orders and addresses are kept with your account.')}</p>
        <Ways />
      </Card>
    </div>
  );
}

export function signedIn<Props extends object>(Page: ComponentType<Props>) {
  return function SignedIn(props: Props) {
    const buyer = useCell(token);
    return buyer ? <Page key={buyer} {...props} /> : <SignInPage />;
  };
}
