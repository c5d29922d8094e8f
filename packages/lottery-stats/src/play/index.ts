export { drawDates } from "../schedule";
export { checkTickets, type TicketCheck, type Win, type Winnings } from "./check";
export { type SimulatedHistoryOptions, simulateHistory } from "./simulate-history";
export { type PlayOptions, type PlaySimulation, type Spread, simulatePlay } from "./simulate-play";
export { type TicketValue, ticketValue, type ValueOptions } from "./value";
