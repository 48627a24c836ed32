import { Cell, useCell } from '../lib/cell';

const SHOWN_MS = { good: 3000, bad: 7000 };
const current = new Cell<{ text: string; tone: string } | null>(null);

export function toast(text: string, tone: 'good' | 'bad' = 'good') {
  const message = { text, tone };
  current.set(message);
  setTimeout(() => current.value === message && current.set(null), SHOWN_MS[tone]);
}

export function Toasts() {
  const message = useCell(current);
  return (
    <div class="toasts" role="status">
      {message && <p class={message.tone}>{message.text}</p>}
    </div>
  );
}
