function isDeeplyFrozen(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (!Object.isFrozen(value)) return false;
  if (Array.isArray(value)) return value.every(isDeeplyFrozen);
  // Every move walks the whole state, and unlike `Object.values` this loop allocates nothing.
  for (const key in value) if (!isDeeplyFrozen(value[key as keyof object])) return false;
  return true;
}

/**
 * Plain data, deeply frozen. Parts that already are so are shared and the rest are copied, so the
 * caller's objects stay as they were. (Freezing an Immer draft in place would crash Redux Toolkit.)
 */
export function frozen<const T>(value: T): T {
  if (isDeeplyFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozen)) as T;
  // Not a spread: V8 gives each frozen spread a hidden class of its own, which slows every later read.
  const copy = {} as T;
  for (const key in value) if (key !== "__proto__") copy[key] = frozen(value[key]);
  return Object.freeze(copy);
}
