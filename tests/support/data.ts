/** `value` and everything inside it. */
export function partsOf(value) {
  const children = typeof value === "object" && value !== null ? Object.values(value) : [];
  return [value, ...children.flatMap(partsOf)];
}

export const objectsIn = (value) =>
  partsOf(value).filter((part) => typeof part === "object" && part !== null);

export const isDeeplyFrozen = (value) => objectsIn(value).every(Object.isFrozen);

/** A copy of `value` in which `partsOf(value)[index]` is `replacement`. */
export function withPart(value, index, replacement) {
  let visited = 0;
  const copy = (part) => {
    if (visited++ === index) return replacement;
    if (typeof part !== "object" || part === null) return part;
    if (Array.isArray(part)) return part.map(copy);
    return Object.fromEntries(Object.entries(part).map(([key, child]) => [key, copy(child)]));
  };
  return copy(value);
}

/** What `action` throws, or `undefined`. */
export function thrownBy(action) {
  try {
    action();
    return undefined;
  } catch (error) {
    return error;
  }
}
