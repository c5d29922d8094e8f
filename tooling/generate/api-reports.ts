import { mkdirSync, readFileSync } from "node:fs";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { inRoot } from "../../scripts/steps.mjs";
import { type Entry, engines } from "../packages";

const SCRATCH = inRoot(".tools/api");

function configFor({ name, files }: Entry, packagePath: string): ExtractorConfig {
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: `${packagePath}/package.json`,
    configObject: {
      projectFolder: packagePath,
      mainEntryPointFilePath: inRoot(files.import.types),
      compiler: { overrideTsconfig: { compilerOptions: { types: [], lib: ["ES2022"] } } },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        reportFileName: name.replace("/", "-"),
        reportFolder: SCRATCH,
        reportTempFolder: SCRATCH,
        // A type that an export mentions is promised too, whether or not it can be imported by name.
        includeForgottenExports: true,
      },
    },
  });
}

/** API Extractor's report on the built types of each entry point. */
export function* apiReports(): Iterable<[file: string, text: string]> {
  mkdirSync(SCRATCH, { recursive: true });
  for (const { path, entries } of engines) {
    const configs = entries.map((entry) => configFor(entry, path));
    const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
    const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
    for (const [index, config] of configs.entries()) {
      Extractor.invoke(config, {
        compilerState,
        localBuild: true,
        messageCallback: (message) => {
          message.handled = true;
        },
      });
      const [{ fileName }] = config.reportConfigs;
      const report = readFileSync(`${SCRATCH}/${fileName}`, "utf8");
      yield [`docs/api/${fileName}`, report.replace(/".*"/, `"@pfb/${entries[index].name}"`)];
    }
  }
}
