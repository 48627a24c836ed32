// Reading from the API into a component.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Page } from '../api/types';

export interface Load<T> {
  data?: T;
  error?: unknown; // beside `data`, if a later read failed
  reload: () => void;
  set: (data: T) => void;
}

interface Polling<T> {
  everyMs: number;
  /** While this holds, it reads at a quick pace, and goes on even when the page is hidden. */
  isWaiting?: (data: T) => boolean;
}

const WAITING_EVERY_MS = 1500;

/** Starts afresh when `subject` changes. With `polling`, reads again and again while the page is visible. */
export function useLoad<T>(read: () => Promise<T>, subject: unknown[] = [], polling?: Polling<T>): Load<T> {
  const key = JSON.stringify(subject);
  const [answer, setAnswer] = useState<{ key: string; data?: T; error?: unknown }>();
  const [round, setRound] = useState(0);
  const reader = useRef({ read, key, version: 0 }).current;
  Object.assign(reader, { read, key });

  useEffect(() => {
    const version = ++reader.version;
    reader.read().then(
      (data) => version === reader.version && setAnswer({ key, data }),
      (error: unknown) =>
        version === reader.version && setAnswer((old) => (old?.key === key ? { ...old, error } : { key, error })),
    );
  }, [reader, key, round]);

  const current = answer?.key === key ? answer : undefined;
  const isWaiting = current?.data !== undefined && polling?.isWaiting?.(current.data);
  const everyMs = isWaiting ? WAITING_EVERY_MS : polling?.everyMs;
  // Counted from the last answer, so that reads never pile up on a slow shop.
  useEffect(() => {
    if (!everyMs || !current) return;
    const timer = setInterval(() => {
      if (document.hidden && !isWaiting) return;
      clearInterval(timer);
      setRound((old) => old + 1);
    }, everyMs);
    return () => clearInterval(timer);
  }, [current, everyMs, isWaiting]);

  const reload = () => setRound((old) => old + 1);
  const set = (data: T) => {
    reader.version++; // a read that is under way is older than this
    if (reader.key === key) setAnswer({ key, data });
    else reload(); // the subject changed while the caller was waiting, as when a buyer signs in midway
  };
  return { ...current, reload, set };
}

export interface Pages<Item> extends Load<Page<Item>> {
  more: () => Promise<void>;
}

/** A list that grows a page at a time. Reading it again keeps its length. */
export function usePages<Item>(
  read: (cursor?: string) => Promise<Page<Item>>,
  subject: unknown[] = [],
  polling?: Polling<Page<Item>>,
): Pages<Item> {
  const extend = async (list: Page<Item>) => {
    const next = await read(list.next_cursor ?? undefined);
    return { ...next, items: [...list.items, ...next.items] };
  };
  const load: Load<Page<Item>> = useLoad(
    async () => {
      let list = await read();
      while (list.next_cursor && list.items.length < (load.data?.items.length ?? 0)) list = await extend(list);
      return list;
    },
    subject,
    polling,
  );
  return { ...load, more: async () => load.data && load.set(await extend(load.data)) };
}
