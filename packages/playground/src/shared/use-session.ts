import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { formatLink, type Link, parseLink, type TabName } from "./route";
import { readStored, writeStored } from "./storage";
import { messageOf } from "./text";

/** A game, and the link that starts it. */
export interface Session<Game> {
  readonly origin: Link;
  readonly game: Game;
}

/** What the page must know about a game to keep it, and to open its links. */
export interface GameKind<Game> {
  readonly tab: TabName;
  /** The game that a new visitor gets. */
  first(): Session<Game>;
  /** Rejects if the link is not a game. */
  open(link: Link, signal: AbortSignal): Promise<Session<Game>>;
  /** @throws if what was stored is not a game. */
  parse(stored: unknown): Game;
  isUnderWay(game: Game): boolean;
  /** Whether the game in hand should go on from where it is, in place of the one just opened. */
  isSame(inHand: Session<Game>, opened: Session<Game>): boolean;
}

interface Shelf<Game> {
  readonly current: Session<Game>;
  /** The last unfinished game that another took the place of. */
  readonly setAside?: Session<Game>;
  readonly problem?: string;
}

export interface SessionControls<Game> extends Shelf<Game> {
  /** Whether another game is on its way. */
  readonly opening: boolean;
  play(game: Game): void;
  start(link: Link): void;
  resume(): void;
  discard(): void;
  dismissProblem(): void;
}

function restore<Game>(kind: GameKind<Game>, stored: unknown): Session<Game> | undefined {
  try {
    const { origin, game } = stored as Record<string, unknown>;
    return { origin: parseLink(String(origin)), game: kind.parse(game) };
  } catch {
    return undefined;
  }
}

function load<Game>(kind: GameKind<Game>): Shelf<Game> {
  const stored = readStored(kind.tab) as Record<string, unknown> | null | undefined;
  const current = restore(kind, stored?.current);
  return {
    current: current ?? kind.first(),
    setAside: restore(kind, stored?.setAside),
    problem: stored && !current ? "Your saved game could not be read, so this is a new one." : undefined,
  };
}

function save<Game>(tab: TabName, ...sessions: (Session<Game> | undefined)[]): void {
  const [current, setAside] = sessions.map((kept) => kept && { ...kept, origin: formatLink(kept.origin) });
  writeStored(tab, { current, setAside });
}

function replace<Game>(kind: GameKind<Game>, shelf: Shelf<Game>, next: Session<Game>): Shelf<Game> {
  const kept = shelf.setAside === next ? undefined : shelf.setAside;
  return { current: next, setAside: kind.isUnderWay(shelf.current.game) ? shelf.current : kept };
}

function welcome<Game>(kind: GameKind<Game>, shelf: Shelf<Game>, opened: Session<Game>): Shelf<Game> {
  const { current, setAside } = shelf;
  if (kind.isSame(current, opened)) return { current, setAside };
  return replace(kind, shelf, setAside && kind.isSame(setAside, opened) ? setAside : opened);
}

/** The game in hand, kept across reloads. Starting another sets an unfinished one aside. */
export function useSession<Game>(kind: GameKind<Game>, link: Link | undefined): SessionControls<Game> {
  const [shelf, setShelf] = useState(() => load(kind));
  const [wanted, setWanted] = useState(link);
  const { current, setAside } = shelf;

  useLayoutEffect(() => setWanted(link), [link]);
  useLayoutEffect(() => save(kind.tab, current, setAside), [kind, current, setAside]);
  useLayoutEffect(() => {
    if (!wanted) return undefined;
    const request = new AbortController();
    const settle = (change: (before: Shelf<Game>) => Shelf<Game>): void => {
      if (request.signal.aborted) return;
      setShelf(change);
      setWanted(undefined);
    };
    kind.open(wanted, request.signal).then(
      (opened) => settle((before) => welcome(kind, before, opened)),
      (error) =>
        settle((before) => ({ ...before, problem: `That game cannot be opened. ${messageOf(error)}` })),
    );
    return () => request.abort();
  }, [kind, wanted]);
  const play = useCallback((game: Game) => {
    setShelf((before) => ({ ...before, current: { ...before.current, game } }));
  }, []);

  return {
    ...shelf,
    opening: wanted !== undefined,
    start(next) {
      setWanted(next);
      // On a phone, the buttons that start a game are below it.
      scrollTo({ top: 0 });
    },
    play,
    resume: () => setShelf(setAside ? replace(kind, shelf, setAside) : shelf),
    discard: () => setShelf({ ...shelf, setAside: undefined }),
    dismissProblem: () => setShelf({ current, setAside }),
  };
}
