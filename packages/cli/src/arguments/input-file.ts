import { createReadStream } from "node:fs";
import { failToRead } from "../errors";
import type { Host } from "../host";

/**
 * The bytes of a file that the user named, or of stdin for `-`. Reading stops just past `limit`, so the
 * caller can refuse a longer input without waiting for its end.
 */
export async function readInput(host: Host, path: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-"
      ? host.stdin
      : createReadStream(path, { highWaterMark: 1 << 20 })) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    failToRead(path, error);
  }
  return Buffer.concat(chunks);
}
