import { defineConfig } from "tsup";
import { licenceNotices } from "../../tooling/build/notices";

export default defineConfig({
  entry: ["src/pfb.ts"],
  format: "esm",
  clean: true,
  noExternal: [/./],
  esbuildPlugins: [licenceNotices()],
  // Inlined CommonJS packages call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
});
