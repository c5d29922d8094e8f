import { strToU8, zipSync } from "fflate";

export type Cell = string | number | Date | null;

function cellXml(cell: Cell, column: number, row: number) {
  const place = `r="${String.fromCharCode(65 + column)}${row}"`;
  if (cell === null) return "";
  if (cell instanceof Date) return `<c ${place} s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v></c>`;
  if (typeof cell === "number") return `<c ${place}><v>${cell}</v></c>`;
  return `<c ${place} t="inlineStr"><is><t>${cell}</t></is></c>`;
}

/** The smallest .xlsx file with these sheets. A sheet is its rows, or their XML. */
export function workbook(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const each = (xml: (name: string, id: number) => string) =>
    Object.keys(sheets)
      .map((name, index) => xml(name, index + 1))
      .join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts: Record<string, string> = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((name, id) => `<sheet name="${name}" sheetId="${id}" r:id="r${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="worksheets/sheet${id}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
  };
  for (const [index, rows] of Object.values(sheets).entries()) {
    const rowXml = (cells: Cell[], row: number) =>
      `<row r="${row + 1}">${cells.map((cell, column) => cellXml(cell, column, row + 1)).join("")}</row>`;
    const data = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/sheet${index + 1}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    level: 1,
  });
}
