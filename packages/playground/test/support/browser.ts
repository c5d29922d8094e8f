import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";

const root = fileURLToPath(new URL("../..", import.meta.url));

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** `test`, reported as skipped where there is no Chromium on PATH. */
export const browserTest = test.skipIf(!executablePath);

/** Only has to outlast a busy machine. */
const PATIENCE = { timeout: 60_000 };

/** Waits for `read` to give what the matcher wants. */
export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, PATIENCE);

let outDir: string;
let server: PreviewServer;
let browser: Browser;

beforeAll(async () => {
  if (!executablePath) return;
  outDir = mkdtempSync(join(tmpdir(), "pfb-playground-"));
  // In a process of its own, so that this is the build that users get and not one in Vitest's mode.
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build", "--outDir", outDir], {
    cwd: root,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "pipe",
  });
  server = await preview({
    root,
    base: "/some/sub-path/",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
  if (outDir) rmSync(outDir, { recursive: true });
});

export const home = () => server.resolvedUrls?.local[0] as string;

/** A new visitor's blank page. The test fails if it logs an error, or asks for anything but its own files. */
export async function newPage(options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 1100, height: 900 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(PATIENCE.timeout);
  const faults: string[] = [];
  context.on("weberror", (failure) => faults.push(String(failure.error())));
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("request", (request) => {
    const isOwnFile = request.method() === "GET" && request.url().startsWith(home());
    if (!isOwnFile) faults.push(`${request.method()} ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

/** Follows a link such as `#bagels?seed=42`, and waits for its game to open. */
export async function follow(page: Page, link: string): Promise<void> {
  await page.goto(new URL(link, home()).href);
  await page.waitForFunction(() => !location.hash.includes("?") && document.querySelector("h1"));
  await page.locator("[aria-label=Game][aria-busy=true]").waitFor({ state: "detached" });
}

export async function visit(link: string, options?: BrowserContextOptions): Promise<Page> {
  const page = await newPage(options);
  await follow(page, link);
  return page;
}
