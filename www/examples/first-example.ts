/** What the page opens on: five shops, and how often each sold four things. */
export const FIVE_BY_FOUR = `         tea  cake  bolt  nut
cafe      20    23     1    4
bakery    25    19     3    0
garage     2     1    31   28
shipyard   0     1    22   17
workshop   1     0    18   24`;

/** From here Step through climbs at once, and numbers the topics as Explore does. */
export const FIRST_SEED = 4;
