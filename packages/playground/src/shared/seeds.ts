/** A seed short enough to read in a link. */
export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

/** The date where the player is, as `YYYY-MM-DD`. */
export function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
