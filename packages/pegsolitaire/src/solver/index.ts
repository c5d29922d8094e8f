export type { SearchOptions, SearchOutcome, SearchProgress, StopReason } from "@pfb/core";
