import { useLayoutEffect, useState } from 'preact/hooks';

/** A value outside any component, which components can follow with useCell. */
export class Cell<T> {
  readonly listeners = new Set<(value: T) => void>();

  constructor(public value: T) {}

  set(value: T) {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }
}

export function useCell<T>(cell: Cell<T>): T {
  const [, setDrawn] = useState(() => cell.value);
  useLayoutEffect(() => {
    const redraw = (value: T) => setDrawn(() => value); // the value may itself be a function
    cell.listeners.add(redraw);
    redraw(cell.value);
    return () => cell.listeners.delete(redraw);
  }, [cell]);
  return cell.value;
}

export function storedCell(storage: Storage, name: string): Cell<string | null> {
  const cell = new Cell(storage.getItem(name));
  cell.listeners.add((value) => (value === null ? storage.removeItem(name) : storage.setItem(name, value)));
  return cell;
}
