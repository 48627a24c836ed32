import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonLook } from './button';
import { Form, type Values } from './form';
import { t } from './text';

/** Open for as long as it is drawn. The browser keeps the focus inside it, and closes it on Escape. */
export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={(event) => event.currentTarget.isConnected && onClose()}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" class="icon-button close" aria-label={t('Close')} onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}

export interface FormButtonProps extends ButtonLook {
  label: string;
  title?: string;
  submit?: string;
  onSubmit: (values: Values) => Promise<unknown>;
  children: ComponentChildren;
}

/** A button that asks for more, or for confirmation, before it acts. */
export function FormButton({ label, title = label, submit = label, onSubmit, children, ...look }: FormButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <Form
            submit={submit}
            kind={look.kind === 'danger' ? 'danger' : 'primary'}
            onSubmit={(values) => onSubmit(values).then(() => setOpen(false))}
          >
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
