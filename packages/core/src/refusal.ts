/** Why some input was not accepted. */
export interface Refusal {
  /** Stable across releases: branch on this. */
  readonly code: string;
  /** A sentence for a person. Its wording may change. */
  readonly message: string;
  /** The values that the message mentions, for wording it yourself. */
  readonly details: Readonly<Record<string, string | number>>;
}

/** Each engine and module format has its own copy of the class, so errors are known by a shared symbol. */
const BRAND = Symbol.for("pfb.error");

/** A thrown {@link Refusal}. Test for it with {@link isPfbError}, not with `instanceof`. */
export class PfbError extends Error implements Refusal {
  override readonly name: "PfbError" = "PfbError";
  /** Stable across releases: branch on this. */
  readonly code: string;
  /** The values that the message mentions. */
  readonly details: Readonly<Record<string, string | number>>;

  constructor({ code, message, details }: Refusal) {
    super(message);
    this.code = code;
    this.details = Object.freeze({ ...details });
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** The refusal as plain data, so that `JSON.stringify` keeps the message. */
  toJSON(): Refusal {
    return refuse(this.code, this.message, this.details);
  }
}

/** Whether `value` is a {@link PfbError} from any pfb package, loaded as ESM or as CommonJS. */
export function isPfbError(value: unknown): value is PfbError {
  return typeof value === "object" && value !== null && BRAND in value;
}

/** A frozen {@link Refusal}. */
export function refuse(code: string, message: string, details: Refusal["details"] = {}): Refusal {
  return Object.freeze({ code, message, details: Object.freeze({ ...details }) });
}

/** Throws a refusal. */
export function fail(code: string, message: string, details: Refusal["details"] = {}): never {
  throw new PfbError({ code, message, details });
}

const LONGEST_QUOTE = 40;

/** Someone's input as a message may show it: quoted, short, and with control characters spelled out. */
export function quote(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return typeof value === "function" ? "a function" : String(value);
  const short = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  return `"${short.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`)}"`;
}
