import { LogOut } from 'lucide-preact';
import { call } from '../../api/client';
import { useLoad } from '../../lib/load';
import { AddressText } from '../../ui/address';
import { Button } from '../../ui/button';
import { FormButton } from '../../ui/dialog';
import { Card, Heading } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { Badge } from '../../ui/status';
import { token } from '../login/session';
import { t } from '../text';
import { AddAddress, EditAddress, useAddresses } from './addresses';

export function AccountPage() {
  const login = useLoad(() => call('GET /v1/login'));
  const addresses = useAddresses();
  return (
    <div class="narrow stack">
      <Heading title={t('Account')}>
        <Button icon={LogOut} onClick={() => token.set(null)}>
          {t('Sign out')}
        </Button>
      </Heading>
      {login.data && <p class="muted">{t('Signed in as {user}', { user: login.data.user_id })}</p>}
      <Card title={t('Addresses')} actions={<AddAddress onAdded={addresses.reload} />}>
        <Loaded of={addresses}>
          {({ items }) => (
            <div class="rows">
              {!items.length && <p class="muted">{t('You have no address yet.')}</p>}
              {items.map((address) => (
                <div class="spread" key={address.id}>
                  <AddressText address={address} />
                  <div class="actions">
                    {address.is_default && <Badge of={[t('Default'), 'info']} />}
                    <EditAddress address={address} onSaved={addresses.reload} />
                    <FormButton
                      kind="quiet"
                      label={t('Delete')}
                      onSubmit={() => call('DELETE /v1/addresses/{id}', { id: address.id }).then(addresses.reload)}
                    >
                      <AddressText address={address} />
                    </FormButton>
                  </div>
                </div>
              ))}
            </div>
          )}
        </Loaded>
      </Card>
    </div>
  );
}
