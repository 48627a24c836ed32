// Buttons that call one route. They are drawn only for a key whose role may call it.
import { Download } from 'lucide-preact';
import { call, send, type Options } from '../../api/client';
import { callOnce } from '../../api/once';
import type { Body, Reply, Route } from '../../api/types';
import { Button, type ButtonLook } from '../../ui/button';
import { FormButton, type FormButtonProps } from '../../ui/dialog';
import type { Values } from '../../ui/form';
import { toast } from '../../ui/toast';
import { may, takesKey } from '../session';
import { t } from '../text';

interface Target<R> {
  route: R;
  id?: string;
  onDone: (reply: Reply<R>) => void;
}

async function perform<R extends Route>({ route, id, onDone }: Target<R>, options: Options<R>) {
  const reply = await (takesKey(route) ? callOnce : call)(route, { id, ...options });
  toast(t('Done'));
  onDone(reply);
}

export function Action<R extends Route>(props: Target<R> & ButtonLook & { label: string; body?: Body<R> }) {
  return may(props.route) ? (
    <Button {...props} onClick={() => perform(props, { body: props.body })}>
      {props.label}
    </Button>
  ) : null;
}

type ActionFormProps<R> = Target<R> &
  Omit<FormButtonProps, 'onSubmit'> & {
    body?: (values: Values) => Body<R>;
    /** In place of `body`, for a route that takes a file. */
    options?: (values: Values) => Options<R>;
  };

export function ActionForm<R extends Route>(props: ActionFormProps<R>) {
  const { body, options = (values) => (body ? { body: body(values) } : {}) } = props;
  return may(props.route) ? (
    <FormButton {...props} onSubmit={async (values) => perform(props, options(values))} />
  ) : null;
}

/** A plain link could not carry the key. */
export function Export({ route, name }: { route: Route; name: string }) {
  const save = async () => {
    const href = URL.createObjectURL(await (await send(route)).blob());
    Object.assign(document.createElement('a'), { href, download: name }).click();
    URL.revokeObjectURL(href);
  };
  return may(route) ? (
    <Button icon={Download} onClick={save}>
      {t('Export CSV')}
    </Button>
  ) : null;
}
