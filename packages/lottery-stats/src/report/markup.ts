/** HTML that is ready for the page. Anything else that goes into {@link html} is escaped. */
export interface Markup {
  readonly markup: string;
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (Array.isArray(content)) return content.map(render).join("");
  if (typeof content === "number") return String(Math.round(content * 100) / 100);
  if (typeof content !== "string") return content ? (content as Markup).markup : "";
  return content
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template whose strings stay text, whatever they hold. Numbers are rounded, and `false` is nothing. */
export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return {
    markup: parts.map((part, index) => part.replace(/\n\s+/g, "\n") + render(contents[index])).join(""),
  };
}

/** A table whose first column heads the rows. */
export function table(caption: string, headings: readonly string[], rows: readonly Content[][]): Markup {
  const row = ([first, ...cells]: Content[]): Markup =>
    html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`;
  return html`<table><caption>${caption}</caption>
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(row)}</tbody></table>`;
}
