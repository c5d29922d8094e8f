import { join, relative } from "node:path";
import ts from "typescript";
import { root } from "../../scripts/steps.mjs";
import { isPure, packages } from "../packages";

/** Globals that reach the host. Most would not compile either, unless a file declared them. */
const HOST = /^(globalThis|process|console|performance|crypto|navigator|window|self|fetch|require)$/;
const CLOCK_OR_CHANCE = /^(Math\.random|Date\.now)$/;
const LOCAL_TIME =
  /\.([gs]et(FullYear|Month|Date|Day|Hours|Minutes|Seconds|TimezoneOffset)|to(Date|Time)String)$/;
const BY_LOCALE = /^Intl\.|\.(toLocale\w+|localeCompare)$/;

function isAmbientCall(call: ts.CallExpression | ts.NewExpression): boolean {
  const callee = call.expression.getText();
  const args: readonly ts.Expression[] = call.arguments ?? [];
  // With no argument a Date reads the clock, and with several the time zone.
  if (callee === "Date") return ts.isCallExpression(call) || args.length !== 1;
  if (!BY_LOCALE.test(callee)) return LOCAL_TIME.test(callee);
  const locale = args.at(callee.endsWith("localeCompare") ? 1 : 0);
  return !locale || !ts.isStringLiteral(locale);
}

function isAmbient(node: ts.Node): boolean {
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
    return isAmbientCall(node) || HOST.test(node.expression.getText());
  }
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node)) return false;
  return CLOCK_OR_CHANCE.test(node.getText()) || HOST.test(node.expression.getText());
}

/** Each expression under `node` whose value depends on where or when it runs. */
export function ambientInputs(node: ts.Node): ts.Node[] {
  return isAmbient(node) ? [node] : node.getChildren().flatMap(ambientInputs);
}

function programOf(path: string): ts.Program {
  const { config } = ts.readConfigFile(join(path, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, path);
  return ts.createProgram(fileNames, options, ts.createCompilerHost(options, true));
}

/** An engine reads no clock, chance, locale or host, and compiles without Node's or the DOM's types. */
export function* checkAmbientInput(): Iterable<string> {
  for (const { path, manifest } of packages.filter(isPure)) {
    const program = programOf(path);
    const files = program.getSourceFiles();
    const hostTypes = files.find(({ fileName }) => /@types\/node\/|lib\.(dom|webworker)/.test(fileName));
    if (hostTypes) yield `${manifest.name} compiles with the types of ${hostTypes.fileName}.`;
    for (const file of files.filter(({ fileName }) => program.getRootFileNames().includes(fileName))) {
      for (const node of ambientInputs(file)) {
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        yield `${relative(root, file.fileName)}:${line + 1} takes ambient input: ${node.getText()}`;
      }
    }
  }
}
