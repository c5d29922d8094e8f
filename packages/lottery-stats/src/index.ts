export { isPfbError, PfbError, type Random, type Refusal, seededRandom } from "@pfb/core";
export type { Draw, DrawInput } from "./draw";
export { createHistory, type DateRange, type History, historyBetween } from "./history";
export { lotteries } from "./lotteries";
export { eraOn, parseLottery } from "./lottery";
export type { Drum, Era, Lottery, Multiplier, Pool, Prize, Tier } from "./rules";
export { drawDates } from "./schedule";
export { type SimulatedHistoryOptions, simulateHistory } from "./simulate-history";
