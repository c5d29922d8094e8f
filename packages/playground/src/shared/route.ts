import { useLayoutEffect, useState } from "preact/hooks";
import { readStored, writeStored } from "./storage";

const TAB_NAMES = ["bagels", "pegs", "lottery"] as const;
export type TabName = (typeof TAB_NAMES)[number];

/** The fields of a link: `#bagels?seed=42` has `{ seed: "42" }`. */
export type Link = Readonly<Record<string, string | undefined>>;

export interface TabProps {
  /** The link that was just followed, if any. */
  readonly link: Link | undefined;
}

interface Route extends TabProps {
  readonly tab: TabName;
}

export const parseLink = (text: string): Link => Object.fromEntries(new URLSearchParams(text));

export function formatLink(link: Link): string {
  const fields = Object.entries(link).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return String(new URLSearchParams(fields));
}

const asTab = (name: unknown): TabName | undefined => TAB_NAMES.find((tab) => tab === name);

function readRoute(): Route {
  const [name, ...query] = location.hash.slice(1).split("?");
  const tab = asTab(name);
  const link = parseLink(query.join("?"));
  return {
    tab: tab ?? asTab(readStored("tab")) ?? "bagels",
    link: tab && Object.keys(link).length > 0 ? link : undefined,
  };
}

/** The tab and link in the address. A link is then taken out of it, or a reload would start its game again. */
export function useRoute(): Route {
  const [route, setRoute] = useState(readRoute);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(readRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => {
    history.replaceState(null, "", `#${route.tab}`);
    writeStored("tab", route.tab);
  }, [route]);
  return route;
}

/** A whole address. The fields follow the `#`, so no server sees them. */
export function addressOf(tab: TabName, link: Link): string {
  return new URL(`#${tab}?${formatLink(link)}`, location.href).href;
}

/** The entry of `choices` that a link names. @throws if there is none. */
export function choose<Choice>(
  choices: Readonly<Record<string, Choice>>,
  name: string,
  field: string,
): Choice {
  if (Object.hasOwn(choices, name)) return choices[name];
  throw new Error(`Its ${field} is not one of ${Object.keys(choices).join(", ")}.`);
}
