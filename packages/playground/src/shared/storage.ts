/** The number changes with the shape of what is stored, so that no release misreads another's data. */
export const storageKey = (name: string): string => `pfb.playground/1/${name}`;

/** What this visit has stored, so that games outlast a change of tab where storage is blocked or full. */
const unsaved = new Map<string, unknown>();

/** Whatever is stored under `name`, which may be anything; `undefined` if nothing can be read. */
export function readStored(name: string): unknown {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) ?? "");
  } catch {
    return undefined;
  }
}

/** @returns whether the value will outlast a reload. */
export function writeStored(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(storageKey(name), JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}

export const canStore: boolean = writeStored("tab", readStored("tab") ?? null);
