/** 5040 as "5,040". */
export const grouped = (count: number): string => count.toLocaleString("en-US");

/** "1 peg", "2 pegs". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
