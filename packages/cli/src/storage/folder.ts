import { resolve } from "node:path";
import envPaths from "env-paths";
import type { Host } from "../host";

/** A path in the folder for scores, saves and downloads: `PFB_HOME`, or the platform's data folder. */
export function dataPath(host: Host, ...parts: string[]): string {
  return resolve(host.env.PFB_HOME || envPaths("pfb", { suffix: "" }).data, ...parts);
}
