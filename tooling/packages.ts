// What the workspace holds, read from its package.json files.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inRoot } from "../scripts/steps.mjs";

/** The files behind one subpath of `exports`. */
export type Conditions = Readonly<
  Record<"import" | "require", Readonly<Record<"types" | "default", string>>>
>;

/** The fields of package.json that the tools read. */
export interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports?: string | Readonly<Record<string, Conditions | string>>;
  readonly typesVersions?: unknown;
  readonly files?: readonly string[];
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

/** Something that users can import. */
export interface Entry {
  /** What follows `@pfb/` or `pfb/` in an import: `bagels`, `bagels/solver`. */
  readonly name: string;
  /** `solver`, or `null` for a package's main entry. */
  readonly subpath: string | null;
  /** Paths from the root of the repository, written as `exports` writes them. */
  readonly files: Conditions;
}

/** A folder of packages/. */
export interface Package {
  readonly folder: string;
  readonly path: string;
  readonly manifest: Manifest;
  readonly entries: readonly Entry[];
}

export function readManifest(path: string): Manifest {
  return JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
}

function entriesOf(folder: string, { exports }: Manifest): Entry[] {
  if (typeof exports !== "object") return [];
  const fromRoot = (files: Conditions["import"]): Conditions["import"] => ({
    types: files.types.replace(".", `./packages/${folder}`),
    default: files.default.replace(".", `./packages/${folder}`),
  });
  return Object.entries(exports).flatMap(([key, conditions]) => {
    if (typeof conditions === "string") return [];
    const files = { import: fromRoot(conditions.import), require: fromRoot(conditions.require) };
    return [{ name: key.replace(".", folder), subpath: key.slice(2) || null, files }];
  });
}

export const packages: readonly Package[] = readdirSync(inRoot("packages"), { withFileTypes: true })
  .filter((item) => item.isDirectory())
  .map(({ name: folder }) => {
    const path = inRoot(`packages/${folder}`);
    const manifest = readManifest(path);
    return { folder, path, manifest, entries: entriesOf(folder, manifest) };
  });

export const published: readonly Package[] = packages.filter(({ manifest }) => !manifest.private);

export const engines: readonly Package[] = published.filter(({ entries }) => entries.length > 0);

export const entries: readonly Entry[] = engines.flatMap((engine) => engine.entries);

/** Whether the engine rules bind a package: they do an engine, and the core that is inlined in each. */
export function isPure({ folder, entries }: Package): boolean {
  return folder === "core" || entries.length > 0;
}
