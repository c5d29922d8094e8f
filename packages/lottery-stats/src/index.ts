export { isPfbError, PfbError, type Random, type Refusal, seededRandom } from "@pfb/core";
