import type { Lottery, Prize } from "@pfb/lottery-stats";
import type { VNode } from "preact";
import { counted, grouped } from "../shared/text";
import { Totals } from "../shared/totals";
import { Balls } from "./balls";
import type { Checked } from "./draws.worker";

interface WinningsProps {
  readonly checked: Checked;
  readonly lottery: Lottery;
  readonly simulated: boolean;
}

const UNCOUNTED_PRIZES = { jackpot: "Jackpot", shared: "A shared prize", unknown: "Prize not known" };

function money({ currency }: Lottery, cents: number): string {
  return currency + (cents / 100).toLocaleString("en-US", { minimumFractionDigits: cents % 100 ? 2 : 0 });
}

function formatPrize(lottery: Lottery, prize: Prize): string {
  return prize.kind === "fixed" ? money(lottery, prize.cents) : UNCOUNTED_PRIZES[prize.kind];
}

/** What the totals leave out. */
function caveats({ unplayable, missingDates, uncountedWins }: Checked): string[] {
  return [
    uncountedWins > 0 && `The sum leaves out ${counted(uncountedWins, "win")} with no fixed prize.`,
    unplayable > 0 && `These numbers did not fit the rules of ${counted(unplayable, "more draw")}.`,
    missingDates.length > 0 && `The file lacks ${counted(missingDates.length, "scheduled draw")}.`,
  ].filter((caveat) => caveat !== false);
}

export function Winnings({ checked, lottery, simulated }: WinningsProps): VNode {
  const { ticket, plays, winCount, spentCents, wonCents, bestWins } = checked;
  const totals = {
    [simulated ? "Simulated draws" : "Draws"]: grouped(plays),
    Wins: grouped(winCount),
    Spent: spentCents === null ? "Not known" : money(lottery, spentCents),
    "Fixed prizes": money(lottery, wonCents),
  };
  return (
    <div class="winnings">
      <div class="stack">
        <Balls numbers={ticket.numbers} bonus={ticket.bonus} />
        <Totals totals={totals} />
        <p class="note">{caveats(checked).join(" ")}</p>
      </div>
      {winCount > 0 && (
        <table>
          <caption>Best matches</caption>
          <thead class="unseen">
            <tr>
              <th scope="col">Draw</th>
              <th scope="col">Balls</th>
              <th scope="col">Prize</th>
            </tr>
          </thead>
          <tbody>
            {bestWins.map(({ date, draw, balls, prize, matched, bonusMatched }) => (
              <tr key={draw}>
                <th scope="row">{date ?? `Draw ${grouped(draw + 1)}`}</th>
                <td>
                  <Balls numbers={balls.numbers} bonus={balls.bonus} against={ticket} />
                  <span class="unseen">
                    matches {matched} + {bonusMatched}
                  </span>
                </td>
                <td>{formatPrize(lottery, prize)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
