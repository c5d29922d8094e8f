import { failOption, type Refusal } from "@pfb/core";
import { fairness } from "../fairness/fairness";
import { type History, resolveHistory } from "../history";
import { counted, grouped } from "../wording";
import { type Content, html, type Markup } from "./markup";
import { countsSection, fairnessSection, gapsSection, patternsSection } from "./sections";
import { STYLE } from "./style";
import { tablesSection } from "./tables";

/** What a report may say about where its draws came from. All of it is shown as text. */
export interface ReportOptions {
  /** A file's name, or a credit to its publisher. */
  readonly source?: string | undefined;
  /** What was noticed in reading the draws: sentences, or the `warnings` of `readHistory`. */
  readonly warnings?: readonly (string | Refusal)[] | undefined;
}

const MOST_OF_A_KIND = 2;

/** The first few warnings of each code, so that many of one kind do not hide another. */
function shortened(warnings: readonly (string | Refusal)[]): string[] {
  const byKind = new Map<unknown, { listed: string[]; rest: number }>();
  for (const warning of warnings) {
    const { code, message, details }: Partial<Refusal> = Object(warning);
    const isTally = code === "more-warnings";
    const key = (isTally ? details?.of : code) ?? warning;
    const kind = byKind.get(key) ?? { listed: [], rest: 0 };
    byKind.set(key, kind);
    if (isTally) kind.rest += Number(details?.count);
    else if (kind.listed.length < MOST_OF_A_KIND) kind.listed.push(String(message ?? warning));
    else kind.rest++;
  }
  return [...byKind.values()].flatMap(({ listed, rest }) =>
    rest ? [...listed, `And ${grouped(rest)} more like that.`] : listed,
  );
}

function notes(warnings: ReportOptions["warnings"] = []): Content {
  if (!Array.isArray(warnings)) failOption("warnings", warnings, "a list");
  const items = shortened(warnings);
  const list = items.map((item) => html`<li>${item}</li>`);
  return (
    items.length > 0 &&
    html`<aside class="caution" aria-label="Warnings"><p><b>About the data</b></p><ul>${list}</ul></aside>`
  );
}

function findings(history: History, warnings: Content): Markup {
  if (history.draws.length === 0) return html`<p>There are no draws to describe.</p>${warnings}`;
  return html`<aside aria-label="Summary"><p><b>No table here predicts a draw.</b> Each draw starts afresh, whatever came before.</p></aside>
    ${warnings}${tablesSection(history)}${countsSection(history)}${gapsSection(history)}${patternsSection(history)}
    ${fairnessSection(history, fairness(history))}`;
}

/**
 * One self-contained HTML page on a history: rankings, frequencies, gaps, patterns, eras and fairness. It has no
 * script and loads nothing. Its markup and wording may change between releases.
 */
export function renderReport(history: History, options?: ReportOptions): string {
  const sound = resolveHistory(history);
  const { lottery, draws, simulated } = sound;
  const title = `${lottery.name}: ${counted(draws.length, simulated ? "simulated draw" : "draw")}`;
  const dates = draws[0]?.date ? `${draws[0].date} to ${draws[draws.length - 1].date}` : "Undated";
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>${title}</title>${STYLE}</head>
    <body><header><h1>${title}</h1><p>${dates}${options?.source && ` · ${options.source}`}</p></header><main>
    ${simulated && html`<aside class="caution"><p><b>These draws are simulated.</b> None is a real result.</p></aside>`}
    ${findings(sound, notes(options?.warnings))}</main>
    <footer>Made by pfb. ${lottery.checked && `The rules of ${lottery.name} were last checked on ${lottery.checked}.`}</footer>
    </body></html>\n`.markup;
}
