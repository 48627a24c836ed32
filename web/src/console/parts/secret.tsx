import { CopyField } from '../../ui/copy';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/states';
import { t } from '../text';

export function SecretDialog({ title, secret, onClose }: { title: string; secret?: string; onClose: () => void }) {
  return secret ? (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        <Notice tone="warn">{t('Copy it now. It is not shown again.')}</Notice>
        <CopyField label={title} text={secret} />
      </div>
    </Dialog>
  ) : null;
}
