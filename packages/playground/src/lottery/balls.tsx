import type { Ticket } from "@pfb/lottery-stats";
import type { VNode } from "preact";

interface BallsProps extends Pick<Ticket, "numbers" | "bonus"> {
  /** Balls that this ticket does not have are drawn hollow. */
  readonly against?: Ticket;
}

function Pool({
  pool,
  balls,
  held,
}: {
  pool: string;
  balls: readonly number[];
  held: readonly number[];
}): VNode {
  return (
    <>
      {balls.map((ball) => (
        <span key={ball} class="ball" data-pool={pool} data-missed={!held.includes(ball)}>
          {ball}{" "}
        </span>
      ))}
    </>
  );
}

export function Balls({ numbers, bonus, against = { numbers, bonus } }: BallsProps): VNode {
  // A ticket has no bonus balls where they come from the main drum.
  const heldBonus = against.bonus.length > 0 ? against.bonus : against.numbers;
  return (
    <span class="balls">
      <Pool pool="main" balls={numbers} held={against.numbers} />
      {bonus.length > 0 && "+ "}
      <Pool pool="bonus" balls={bonus} held={heldBonus} />
    </span>
  );
}
