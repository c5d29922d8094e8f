import { isPfbError, type Lottery, type Refusal } from "@pfb/lottery-stats";
import {
  MAX_TICKET_BYTES,
  type NamedTicket,
  type ParsedTickets,
  parseTickets,
  readTickets,
} from "@pfb/lottery-stats/files";
import { readInput } from "../../arguments/input-file";
import { fail } from "../../errors";
import type { Host } from "../../host";
import { warn } from "../../terminal/output";
import type { HistoryFlags } from "../draws/history-flags";

/** The flags that give tickets. */
export interface TicketFlags extends Pick<HistoryFlags, "dateOrder"> {
  readonly ticket?: readonly string[];
  readonly tickets?: readonly string[];
  readonly multiplier?: boolean | number;
  readonly doublePlay?: boolean;
}

/** Does `work`. If that is refused, the message starts with the place that `placeOf` finds for its details. */
export function blaming<Result>(
  placeOf: (details: Refusal["details"]) => string | undefined,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    const place = isPfbError(error) && placeOf(error.details);
    if (!place) throw error;
    return fail(error.code, `${place}: ${error.message}`, error.details);
  }
}

/** The flag that would get past a refusal of some tickets. */
function adviceOn({ code, details }: Refusal, lottery: Lottery): string {
  if (code === "ambiguous-dates") return ` Add --date-order with one of ${details.orders}.`;
  const { main, bonus, sameDrum, unknownTiers } = lottery.eras[lottery.eras.length - 1];
  if (sameDrum && details.pool === "bonus" && details.expected === 0) {
    return ` In ${lottery.name} the ${lottery.bonusName} is drawn from the main drum, and a ticket has none.`;
  }
  return unknownTiers && !sameDrum && main.range === bonus.range && details.found === 0
    ? ` If the bonus comes from the main drum, use --game ${main.count}/${main.range}+${bonus.count}.`
    : "";
}

/**
 * The tickets of `--ticket`, then of `--tickets`, and where each was written. `--multiplier` and `--double-play`
 * apply to those that do not say.
 */
export async function ticketsFrom(
  host: Host,
  lottery: Lottery,
  flags: TicketFlags,
): Promise<{ tickets: NamedTicket[]; places: string[]; warnings: Refusal[] }> {
  const { multiplier = false, doublePlay, dateOrder } = flags;
  const options = { dateOrder, lineNumbers: true };
  const tickets: NamedTicket[] = [];
  const places: string[] = [];
  const warnings: Refusal[] = [];
  const add = async (place: string, text: string | Uint8Array): Promise<void> => {
    let parsed: ParsedTickets;
    try {
      parsed =
        typeof text === "string"
          ? parseTickets(lottery, text, options)
          : await readTickets(lottery, text, options);
    } catch (error) {
      if (!isPfbError(error)) throw error;
      fail(
        error.code,
        `${place}, read for ${lottery.name}: ${error.message}${adviceOn(error, lottery)}`,
        error.details,
      );
    }
    for (const warning of parsed.warnings) {
      const message = `${place}: ${warning.message}`;
      warn(host, message);
      warnings.push({ ...warning, message });
    }
    for (const { line, ...ticket } of parsed.tickets) {
      tickets.push({ multiplier, ...(doublePlay && { doublePlay }), ...ticket });
      places.push(typeof text === "string" ? place : `${place}, line ${line}`);
    }
  };
  for (const text of flags.ticket ?? []) await add(`--ticket "${text}"`, text);
  for (const path of flags.tickets ?? []) await add(path, await readInput(host, path, MAX_TICKET_BYTES));
  return { tickets, places, warnings };
}
