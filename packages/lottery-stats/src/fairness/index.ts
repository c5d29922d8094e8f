export { type DrumTest, type Fairness, type FairnessEra, fairness } from "./fairness";
export { commonPairs, type Pair } from "./pairs";
