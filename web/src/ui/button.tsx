import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useAction } from '../lib/action';
import { explain } from './problems';
import { toast } from './toast';

export interface ButtonLook {
  kind?: 'primary' | 'danger' | 'quiet';
  icon?: LucideIcon;
  disabled?: boolean;
}

interface Props extends ButtonLook {
  /** Without this, it submits its form. It shows as busy until a promise settles, and reports a failure. */
  onClick?: () => unknown;
  isBusy?: boolean;
  children: ComponentChildren;
}

export function Button({ kind, icon: Icon, disabled, onClick, isBusy, children }: Props) {
  const action = useAction((error) => toast(explain(error), 'bad'));
  const click = (event: MouseEvent) => {
    // The shop can answer between the two halves of a double click, whose second may then land on another button.
    if (event.detail > 1) event.preventDefault();
    else if (onClick) action.run(onClick);
  };
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${kind ?? ''}`}
      disabled={disabled}
      aria-busy={isBusy ?? action.isBusy}
      onClick={click}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
