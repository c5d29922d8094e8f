import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inRoot, root } from "../../scripts/steps.mjs";
import { entries, readManifest } from "../packages";
import { compileTypes, findLicences, useCommand, useEntries } from "./consumer";
import { projectWith, run, scratchFolder } from "./shell";

/** The URL of a new repository that holds the working tree, so that uncommitted changes are checked too. */
function snapshotUrl(): string {
  const repository = scratchFolder("repository");
  const files = run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split(
    "\0",
  );
  for (const file of files) {
    if (file && existsSync(inRoot(file))) cpSync(inRoot(file), join(repository, file));
  }
  const settings = ["user.name=pfb", "user.email=pfb@example.invalid", "commit.gpgsign=false"];
  const git = (...args: string[]): string =>
    run(repository, "git", [...settings.flatMap((setting) => ["-c", setting]), ...args]);
  git("init");
  git("add", "--all");
  git("commit", "--message", "Snapshot");
  return `git+${pathToFileURL(repository)}`;
}

/** An install from a git URL gives `pfb`, and the engines as `pfb/bagels` and so on. So does one with `-g`. */
export async function* checkGitInstall(): AsyncIterable<string> {
  const url = snapshotUrl();

  const project = projectWith("from git", url);
  yield* findLicences(join(project, "node_modules/pfb"), readManifest(root).files ?? []);
  yield* useCommand(project, join(project, "node_modules/.bin/pfb"));
  compileTypes(project, "pfb", entries);
  yield* useEntries(project, "pfb", entries);

  const prefix = scratchFolder("global");
  run(prefix, "npm", ["install", "--global", "--prefix", prefix, url]);
  yield* useCommand(prefix, join(prefix, "bin/pfb"));
  yield* useEntries(join(prefix, "lib"), "pfb", entries);
}
