// The words of headings, in lower case and without accents. The words of a phrase are run together. A word in a
// script that has no spaces is found anywhere in a heading; any other is found only whole, or with a plural `s`.

/** What a heading says that its column holds. `draw` numbers the draws; `text` and `other` are no part of one. */
export type Role =
  | "doublePlay"
  | "secondDraw"
  | "other"
  | "multiplier"
  | "from"
  | "to"
  | "date"
  | "text"
  | "draw"
  | "name"
  | "bonus"
  | "main"
  | "day"
  | "month"
  | "year"
  | "game"
  | "simulated"
  | "unknown";

/** Words that decide a heading's role wherever they stand in it. Of two, the one listed first decides. */
export const WORDS: readonly (readonly [role: Role, strength: number, words: string])[] = [
  [
    "other",
    2,
    `next previous prev my our played proximo expiry expire expiration forclusion claim deadline updated created modified published
     close closing caducidad scraped fetched jackpot prize winner wins payout amount sale sold cashvalue annuity gagnant
     rapport rang gewinner quote einsatz premio ganador ganadores ganhadores rateio acertantes vincitori bote rollover
     raffle maker low high sum total count odd even average mean range tier rank division match matches matched
     week set sequence id cycle numberof nombrede 奖金 注数 销售 獎金 당첨자 당첨금 口数 賞金`,
  ],
  ["doublePlay", 2, "doubleplay doubledraw dp"],
  ["secondDraw", 2, "seconddraw secondtirage secondchance 2draw 2tirage 2chance segundosorteio 2sorteio"],
  ["multiplier", 2, "powerplay megaplier multiplier multiplicateur multiplicador multiplikator allstarbonus"],
  ["from", 2, "fromdate startdate firstdraw validfrom"],
  ["to", 2, "todate enddate lastdraw validto validuntil"],
  [
    "date",
    2,
    `date drawdate drawingdate datetime timestamp drawnon datum ziehungsdatum trekkingsdatum fecha data dato tarih
     paivamaara ngay tanggal תאריך дата ημερομηνια 日期 日付 抽せん日 抽選日 추첨일 날짜`,
  ],
  [
    "text",
    2,
    "weekday dayofweek dayoftheweek dayname dow wochentag note comment remark machine time hour heure hora uhrzeit",
  ],
  [
    "draw",
    2,
    `drawnumber drawnum drawno drawnr drawnbr drawingnumber contestnumber ticketnumber ticketno linenumber phonenumber serial
     numerodetirage numerodutirage numerodesorteo numerodelsorteo numerodoconcurso numeroconcorso ziehungsnummer
     ziehungsnr numerlosowania 期号 期数 期別 회차`,
  ],
  ["name", 2, "name who player owner member person employee participant"],
  [
    "bonus",
    3,
    `powerball megaball starball cashball luckyball thunderball lifeball millball goldball luckystar superzahl superbalota
     numerochance eurozahl eurozahlen euronumber euronumbers etoile estrella estrela stern sterne stella stelle sterren`,
  ],
  [
    "bonus",
    2,
    `bonus bonusball bonusnumber bonuszahl star ster zusatz zusatzzahl complementario complementaire complementar
     supplementary supp suppl additional adicional complementare bnus jolly chance reservegetal tillagg tillaggsnummer tilleggstall tillaegstal lisanumero
     dodatkove dodatkowa trevo gluckszahl 蓝球 藍球 后区 第二區 特别 特別 ボーナス 보너스 бонус`,
  ],
  ["bonus", 1, "extra addl special super superstar reintegro redball blue euro"],
  [
    "main",
    2,
    `ball number num nbr white main result combination boule combinaison boulesgagnantes numerosgagnants numerosganadores
     combinaisongagnante combinacion combganadora bola balota numero numeri dezena zahl zahlen lottozahl lottozahlen gewinnzahl
     gewinnzahlen hauptzahlen kugel nummer getal getallen liczba liczby cislo cisla числа шар 红球 紅球 前区 号码 號碼
     奖号 獎號 数字 번호 winningnumber winningno whiteball mainnumber`,
  ],
];

/** Words that say something only as a whole heading, less its number and any {@link FILLERS}. */
export const LONE_WORDS: readonly (readonly [role: Role, strength: number, words: string])[] = [
  ["multiplier", 2, "pp mp mult multi x"],
  ["from", 2, "from start since"],
  ["to", 2, "to until end"],
  ["date", 2, "when"],
  ["draw", 2, "row line ticket pick"],
  ["other", 2, "index"],
  ["bonus", 3, "pb mb ls sz"],
  ["bonus", 2, "bb zz mega power comp"],
  ["bonus", 1, "red"],
  ["main", 2, "n b w wb no nr z drawn"],
  ["day", 2, "day dayofmonth d dd jour tag dia giorno dag den gun 日"],
  ["month", 2, "month m mm mmm mon mois monat mes mese maand mesic 月"],
  ["year", 2, "year y yy yyyy yr annee jahr ano anno jaar rok yil 年"],
  ["game", 2, "game gamename lottery lotteryname product jeu spiel juego loteria"],
  ["simulated", 2, "simulated"],
];

/** Words for a draw. Alone, they head its number. */
export const DRAW_WORDS =
  "draw drawing tirage ziehung sorteo sorteio concurso concorso contest estrazione trekking losowania losowanie";

/** Words that leave a heading as sure as it was. */
export const FILLERS = "drawn win winning lucky no the of de du del do da der lotto eurojackpot";
