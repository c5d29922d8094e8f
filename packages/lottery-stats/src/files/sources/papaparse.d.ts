// The published types need Node's, and the package's main file needs Node's streams.
declare module "papaparse/papaparse.min.js" {
  const Papa: {
    parse(text: string, config: { delimiter: string; newline: string }): { data: string[][] };
    unparse(rows: readonly unknown[][], config: { newline: string; escapeFormulae: boolean }): string;
  };
  export default Papa;
}
