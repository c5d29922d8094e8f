import { isPfbError, type Lottery } from "@pfb/lottery-stats";
import { MAX_TICKET_BYTES, type NamedTicket, parseTickets, readTickets } from "@pfb/lottery-stats/files";
import { readInput } from "../arguments/input-file";
import { fail } from "../errors";
import type { Host } from "../host";
import { warn } from "../terminal/output";

export interface TicketFlags {
  readonly ticket?: readonly string[];
  readonly tickets?: readonly string[];
  readonly multiplier?: boolean | number;
}

/** Refuses as `error` does, saying where the tickets were and which lottery they were read for. */
function refuseTickets(error: unknown, place: string, lottery: Lottery): never {
  if (!isPfbError(error)) throw error;
  const { main, bonus, sameDrum } = lottery.eras[lottery.eras.length - 1];
  const mayBeSameDrum =
    !lottery.checked && !sameDrum && main.range === bonus.range && error.details.found === 0;
  const hint = mayBeSameDrum
    ? ` If the bonus comes from the main drum, use --game ${main.count}/${main.range}+${bonus.count}.`
    : "";
  return fail(error.code, `${place}, read for ${lottery.name}: ${error.message}${hint}`, error.details);
}

/** The tickets of `--ticket`, then of `--tickets`. `--multiplier` applies to those that do not say. */
export async function ticketsFrom(host: Host, lottery: Lottery, flags: TicketFlags): Promise<NamedTicket[]> {
  const tickets: NamedTicket[] = [];
  const add = async (place: string, text: string | Uint8Array): Promise<void> => {
    try {
      const parsed =
        typeof text === "string" ? parseTickets(lottery, text) : await readTickets(lottery, text);
      for (const { message } of parsed.warnings) warn(host, `${place}: ${message}`);
      for (const ticket of parsed.tickets) tickets.push({ multiplier: flags.multiplier ?? false, ...ticket });
    } catch (error) {
      refuseTickets(error, place, lottery);
    }
  };
  for (const text of flags.ticket ?? []) await add(`--ticket "${text}"`, text);
  for (const path of flags.tickets ?? []) await add(path, await readInput(host, path, MAX_TICKET_BYTES));
  return tickets;
}
