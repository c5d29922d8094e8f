import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile, Plugin } from "esbuild";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";

/** The folder of each installed package that has code in the bundle. */
function inlinedPackages({ outputs }: Metafile): string[] {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([file]) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  return [...new Set(folders)];
}

/** What a package asks to be passed on with its code. */
function noticeOf(folder: string): string {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice|copying)/i.test(name));
  if (files.length === 0) throw new Error(`${folder} is inlined, but has no licence file to ship.`);
  const texts = files.sort().map((name) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n");
}

/** The notices of the packages in these folders. Those with the same text share one copy of it. */
export function formatNotices(folders: readonly string[]): string {
  const packagesByNotice = new Map<string, string[]>();
  for (const folder of folders) {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const notice = noticeOf(folder);
    packagesByNotice.set(notice, [...(packagesByNotice.get(notice) ?? []), `${name} ${version}`]);
  }
  const sections = [...packagesByNotice].map(([notice, names]) => `${names.sort().join("\n")}\n\n${notice}`);
  const opening = "The code in this folder includes the packages below, under their own licences.";
  return `${[opening, ...sections.sort()].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
}

/** Writes the licences of whatever a build inlines beside its output. */
export function licenceNotices(): Plugin {
  return {
    name: "licence-notices",
    setup(build): void {
      build.onEnd(({ metafile }) => {
        if (!metafile) return; // the build failed
        const { outdir = "dist" } = build.initialOptions;
        mkdirSync(outdir, { recursive: true });
        writeFileSync(join(outdir, NOTICES_FILE), formatNotices(inlinedPackages(metafile)));
      });
    },
  };
}
