import { Copy } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { Button } from './button';
import { t } from './text';
import { toast } from './toast';

/** Browsers offer the clipboard only over HTTPS. Elsewhere the text can be selected. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <div class="inline">
      <input ref={input} readOnly aria-label={label} value={text} onFocus={() => input.current?.select()} />
      {isSecureContext && (
        <Button icon={Copy} onClick={() => navigator.clipboard.writeText(text).then(() => toast(t('Copied')))}>
          {t('Copy')}
        </Button>
      )}
    </div>
  );
}
