import { createStore, del, get, set, type UseStore } from "idb-keyval";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../shared/route";
import { storageKey } from "../shared/storage";
import type { Source } from "./source";

const KEY = "source";

let store: UseStore | undefined;

/** A file may be too big for local storage, so it is kept in IndexedDB. Where that is blocked, nothing is. */
async function inStore<Result>(use: (store: UseStore) => Promise<Result>): Promise<Result | undefined> {
  try {
    store ??= createStore(storageKey("lottery"), "kept");
    return await use(store);
  } catch {
    return undefined;
  }
}

function isSource(stored: unknown): stored is Source {
  const { game, seed, file }: Record<string, unknown> = Object(stored);
  return typeof game === "string" && (file === undefined ? typeof seed === "string" : file instanceof File);
}

/** The source last chosen, kept across reloads. A link's demo never replaces a kept file. */
export function useSource(link: Link | undefined): [Source | undefined, (source?: Source) => void] {
  const [source, setSource] = useState<Source>();
  const hasChosen = useRef(false);

  function choose(next?: Source): void {
    hasChosen.current = true;
    setSource(next);
    inStore((kept) => (next ? set(KEY, next, kept) : del(KEY, kept)));
  }

  useLayoutEffect(() => {
    hasChosen.current = false;
    const linked = link?.demo === undefined ? undefined : { seed: link.demo, game: link.game ?? "powerball" };
    inStore((kept) => get<unknown>(KEY, kept)).then((stored) => {
      if (hasChosen.current) return;
      const kept = isSource(stored) ? stored : undefined;
      if (linked && !(kept && "file" in kept)) choose(linked);
      else setSource(linked ?? kept);
    });
  }, [link]);

  return [source, choose];
}
