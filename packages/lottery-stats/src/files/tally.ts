type Test<Item> = (item: Item, index: number) => unknown;

/** The share of `items` that pass `test`; 0 if there are none. */
export function share<Item>(items: readonly Item[], test: Test<Item>): number {
  return items.length && items.filter(test).length / items.length;
}

/** Whether something is the rule in a sample: it holds for at least half. */
export function mostly<Item>(items: readonly Item[], test: Test<Item>): boolean {
  return share(items, test) >= 0.5;
}

/** Whether something holds but for slips: for at least nine in ten. */
export function nearlyAll<Item>(items: readonly Item[], test: Test<Item>): boolean {
  return share(items, test) >= 0.9;
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item, index: number) => number): number {
  return items.reduce((sum, item, index) => sum + amount(item, index), 0);
}

/** Those of `items` that rank highest, in their order. */
export function highest<Item>(items: readonly Item[], rank: (item: Item) => number | boolean): Item[] {
  const ranks = items.map((item) => Number(rank(item)));
  const top = ranks.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => ranks[index] === top);
}

/** The items that have each key, in their order. */
export function groupsBy<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

/** The commonest of `numbers`, and the largest if several are; 0 if there are none. */
export function commonest(numbers: readonly number[]): number {
  return Math.max(0, ...highest(groupsBy(numbers, Number), ({ length }) => length).map(([first]) => first));
}

/** Up to `most` whole numbers from `start` to just before `end`, evenly spread, with both ends among them. */
export function spread(start: number, end: number, most: number = end - start): number[] {
  const length = Math.max(0, Math.min(most, end - start));
  const step = (end - 1 - start) / Math.max(1, length - 1);
  return Array.from({ length }, (_, index) => start + Math.round(index * step));
}

/** A function that remembers its answers, up to some thousands. A column has the same few cells in a million rows. */
export function memoized<Answer>(answerTo: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined) return known;
    if (answers.size > 5000) answers.clear();
    return answers.set(text, answerTo(text)).get(text) as Answer;
  };
}

export function ascends(numbers: readonly number[]): boolean {
  return numbers.every((number, index) => !(numbers[index - 1] >= number));
}
