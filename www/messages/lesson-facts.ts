// The results that the prose quotes, in every language. tests/browser/lesson-claims.test.mjs
// checks each against the figure beside it.
export const FACTS = {
  sales: "240",
  recoveryError: "0.02",

  teaFirst: "0.36",
  teaSecond: "0.12",
  cafeTeaShare: "0.75",
  garageTeaShare: "0.67",
  cafeMix: "0.70",
  teaInFirst: "0.53",
  handBefore: "−51.60",
  handAfter: "−49.47",

  best: "−597.58",
  saturated: "−592.46",
  oneTopic: "−709.43",
  looseIterations: "5",
  tightIterations: "254",
  plateauGains: ["26.16", "1.02", "0.51", "0.36"],
  plateauClimb: "112",
  plateauLeap: "39",

  identityBest: "−10.75",
  identityStall: "−12.14",
  stalledStarts: "6",

  virusShare: "0.50",

  plantedTopics: "4",

  foldedShare: "0.67",

  unigramScore: "4.97",
  mixtureScore: "3.94",
  plsaScore: "3.64",
  marketHardware: "0.67",
  lsaLowest: "−0.6",
  ldaShortScore: "3.93",
  longGap: "0.01",
  drownedScore: "5.00",
  triangleBest: "−643.27",
  firstJump: "0.23",
  slowJump: "0.11",
  passages: "630",
} as const;
