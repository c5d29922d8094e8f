import { folded } from "./clean";

/** English, French, German, Spanish, Portuguese, Italian, Dutch, the Nordic languages and Polish. */
const MONTH_NAMES = [
  "january janvier januar janner enero janeiro gennaio januari stycznia styczen",
  "february fevrier februar febrero fevereiro febbraio februari lutego luty",
  "march mars marz maerz mrz marzo marco maart mrt marts marca marzec",
  "april avril abril aprile kwietnia kwiecien",
  "may mai mayo maio maggio mei maj maja",
  "june juin juni junio junho giugno czerwca czerwiec",
  "july juillet juli julio julho luglio lipca lipiec",
  "august aout agosto augustus augusti sierpnia sierpien",
  "september septembre septiembre setiembre setembro settembre wrzesnia wrzesien",
  "october octobre oktober octubre outubro ottobre pazdziernika pazdziernik",
  "november novembre noviembre novembro listopada",
  "december decembre dezember diciembre dezembro dicembre desember grudnia grudzien",
];

const ALL_NAMES = ` ${MONTH_NAMES.join(" ")}`;

/** The month, from 1, whose name starts with `word`; 0 if there is not exactly one. */
export function monthNamed(word: string): number {
  if (!/^[\p{L}\ufffd]{3,12}\.?$/u.test(word)) return 0;
  // A letter that was lost in decoding may be any.
  const start = folded(word).replace(".", "").replaceAll("\ufffd", "\\w");
  if (!start.includes("\\") && !ALL_NAMES.includes(` ${start}`)) return 0;
  const pattern = start.includes("\\") ? new RegExp(`\\b${start}`) : undefined;
  const isNamed = (names: string): boolean => pattern?.test(names) ?? ` ${names}`.includes(` ${start}`);
  const index = MONTH_NAMES.findIndex(isNamed);
  return MONTH_NAMES.slice(index + 1).some(isNamed) ? 0 : index + 1;
}
