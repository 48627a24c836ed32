import { call, hasCode } from '../api/client';
import { shop } from '../api/shop';
import { Field } from '../ui/fields';
import { Form, type Values } from '../ui/form';
import { Card, useTitle } from '../ui/page';
import { staffKey } from './session';
import { t } from './text';

async function signIn(values: Values) {
  const key = values.text('key');
  await call('GET /v1/admin/login', { headers: { Authorization: `Bearer ${key}` } }).catch((error: unknown) => {
    throw hasCode(error, 'unauthorized') ? new Error(t('That key is not valid.')) : error;
  });
  staffKey.set(key);
}

export function SignIn() {
  useTitle(t('Console'));
  return (
    <main class="sign-in">
      <Card>
        <h1>{shop.name}</h1>
        <p class="muted">{t('Sign in to the console with your staff key.')}</p>
        <Form submit={t('Sign in')} onSubmit={signIn}>
          <Field
            label={t('Staff key')}
            name="key"
            type="password"
            required
            autofocus
            autocomplete="current-password"
            pattern="[ -~]+"
          />
        </Form>
      </Card>
    </main>
  );
}
