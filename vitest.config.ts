import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import tsconfig from "./tsconfig.base.json" with { type: "json" };

/** Tests import each entry point by its published name and get its source. */
const alias = Object.entries(tsconfig.compilerOptions.paths).map(([name, [source]]) => ({
  find: new RegExp(`^${name}$`),
  replacement: fileURLToPath(new URL(source, import.meta.url)),
}));

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["packages/*/test/**/*.test.ts", "tests/**/*.test.ts", "tooling/test/**/*.test.ts"],
    // No test measures time; this only has to outlast a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
