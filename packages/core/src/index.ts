export { checkDate, isDate } from "./date";
export { frozen } from "./frozen";
export { pickIndex, type Random, seededRandom, takeRandom } from "./random";
export { fail, isPfbError, PfbError, quote, type Refusal, refuse } from "./refusal";
export {
  checkOptions,
  Meter,
  type SearchOptions,
  type SearchOutcome,
  type SearchProgress,
  type StopReason,
} from "./search";
export { isRecord, replayStored, storedList } from "./stored";
