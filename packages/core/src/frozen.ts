function isDeeplyFrozen(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  return Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen);
}

/**
 * Plain data, deeply frozen. Parts that already are so are shared and the rest are copied, so the
 * caller's objects stay as they were. (Freezing an Immer draft in place would crash Redux Toolkit.)
 */
export function frozen<const T>(value: T): T {
  if (isDeeplyFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozen)) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = frozen(copy[key]);
  return Object.freeze(copy);
}
