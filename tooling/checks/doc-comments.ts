import ts from "typescript";
import { inRoot } from "../../scripts/steps.mjs";
import { entries } from "../packages";

/** The names that the module `file` exports without a doc comment. */
export function undocumentedExports(program: ts.Program, file: string): string[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module.`);
  const declared = (symbol: ts.Symbol): ts.Symbol =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return checker
    .getExportsOfModule(module)
    .filter((symbol) => declared(symbol).getDocumentationComment(checker).length === 0)
    .map(({ name }) => name);
}

/** Every export has a doc comment in the built types, which is where an editor looks for it. */
export function* checkDocComments(): Iterable<string> {
  const files = entries.map(({ files }) => inRoot(files.import.types));
  const program = ts.createProgram(files, { types: [], lib: ["lib.es2022.d.ts"] });
  for (const [index, { name }] of entries.entries()) {
    for (const missing of undocumentedExports(program, files[index])) {
      yield `@pfb/${name} exports ${missing} without a doc comment.`;
    }
  }
}
