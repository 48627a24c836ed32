import { useRef, useState } from 'preact/hooks';

/** Runs one piece of work at a time: a call made meanwhile is dropped. */
export function useAction(onError: (error: unknown) => void) {
  const [isBusy, setBusy] = useState(false);
  const running = useRef(false); // state would change only at the next drawing
  const run = (work: () => unknown) => {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    void new Promise((resolve) => resolve(work())).catch(onError).finally(() => {
      running.current = false;
      setBusy(false);
    });
  };
  return { isBusy, run };
}
