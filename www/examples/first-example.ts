import type { Language } from "../messages/catalogue.ts";

/** What the page opens on: five shops, and how often each sold four things. */
export const FIVE_BY_FOUR = `         tea  cake  bolt  nut
cafe      20    23     1    4
bakery    25    19     3    0
garage     2     1    31   28
shipyard   0     1    22   17
workshop   1     0    18   24`;

/** The same in each language. Each has a name of its own, so that a link gives the same labels to all. */
export const FIRST_SOURCES: Record<Language, { example: string; text: string }> = {
  en: { example: "five-by-four", text: FIVE_BY_FOUR },
  ja: {
    example: "five-by-four-ja",
    text: `,紅茶,ケーキ,ボルト,ナット
喫茶店,20,23,1,4
パン屋,25,19,3,0
整備工場,2,1,31,28
造船所,0,1,22,17
工房,1,0,18,24`,
  },
  zh: {
    example: "five-by-four-zh",
    text: `,茶,蛋糕,螺栓,螺母
咖啡馆,20,23,1,4
面包店,25,19,3,0
修车行,2,1,31,28
造船厂,0,1,22,17
作坊,1,0,18,24`,
  },
};

export function firstSourceNamed(name?: string): { example: string; text: string } | undefined {
  return Object.values(FIRST_SOURCES).find(({ example }) => example === name);
}

/** From here Step through climbs at once, and numbers the topics as Explore does. */
export const FIRST_SEED = 4;
