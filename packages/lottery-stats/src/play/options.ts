import { fail, quote } from "@pfb/core";
import { isWhole } from "../rules";

/** @throws {PfbError} `invalid-option`, unless `value` is a whole number in the range. */
export function wholeOption(
  option: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number {
  if (isWhole(value, least, most)) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
  return fail("invalid-option", `\`${option}\` is a whole number from ${range}, not ${quote(value)}.`, {
    option,
  });
}
