// The colours of figures. They are plain values, so that an exported figure needs no stylesheet.

export interface Ink {
  paper: string;
  text: string;
  muted: string;
  line: string;
  accent: string;
  /** The lightness, in Oklab, of the ramp's two ends. */
  lightness: [low: number, high: number];
}

export const LIGHT: Ink = {
  paper: "#ffffff",
  text: "#1d2228",
  muted: "#5a616b",
  line: "#dedcd5",
  accent: "#17599c",
  lightness: [0.975, 0.38],
};

export const DARK: Ink = {
  paper: "#15181d",
  text: "#e6e8eb",
  muted: "#a3abb6",
  line: "#333943",
  accent: "#82b8f0",
  lightness: [0.26, 0.86],
};

/** From the colour-blind-safe sets of Okabe and Ito, and of Paul Tol. They repeat after twelve, so a
 * topic's colour always comes with its number or name. */
const TOPIC_COLOURS =
  "#2b83c6 #e69f00 #009e73 #cc79a7 #d55e00 #56b4e9 #999933 #aa4499 #44aa99 #cc6677 #7a68c9 #8a8f98".split(
    " ",
  );

export function topicColour(topic: number): string {
  return TOPIC_COLOURS[topic % TOPIC_COLOURS.length] as string;
}

function rampLightness(level: number, { lightness: [low, high] }: Ink): number {
  return low + (high - low) * level;
}

type Oklab = [lightness: number, a: number, b: number];

/** No topic's ramp ends lighter than this, or its steps would be too few to tell apart. */
const PALEST_END = 0.72;
const GREY: Oklab = [0.6, 0, 0];

/** Its Oklab lightness is linear in `level`, from 0 to 1, so equal steps look equal. A topic's ramp
 * ends at that topic's colour, the legend's at grey, and any other is blue. */
function rampAt(level: number, ink: Ink, hue?: Hue): Oklab {
  if (hue === undefined) {
    const lightness = rampLightness(level, ink);
    const chroma = 0.008 + 0.105 * Math.sin(Math.min(level * 2.2, 2.2));
    const angle = ((295 - 95 * lightness) * Math.PI) / 180;
    return [lightness, chroma * Math.cos(angle), chroma * Math.sin(angle)];
  }
  const [end, a, b] = hue === "grey" ? GREY : toOklab(topicColour(hue));
  const [start] = ink.lightness;
  // A trace of the hue stays at zero, so that the column is known by it.
  const strength = 0.05 + 0.95 * level;
  return [start + (Math.min(end, PALEST_END) - start) * level, a * strength, b * strength];
}

/** A topic, or what stands for all of them. */
export type Hue = number | "grey";

export function rampChannels(level: number, ink: Ink, hue?: Hue): number[] {
  const [lightness, a, b] = rampAt(level, ink, hue);
  const l = (lightness + 0.39634 * a + 0.2158 * b) ** 3;
  const m = (lightness - 0.10556 * a - 0.06385 * b) ** 3;
  const s = (lightness - 0.08948 * a - 1.29149 * b) ** 3;
  return [
    4.07674 * l - 3.30771 * m + 0.23097 * s,
    -1.26844 * l + 2.60976 * m - 0.34132 * s,
    -0.0042 * l - 0.70342 * m + 1.70761 * s,
  ].map((linear) => {
    const value = linear > 0.0031308 ? 1.055 * linear ** (1 / 2.4) - 0.055 : 12.92 * linear;
    return Math.round(255 * Math.max(0, Math.min(1, value)));
  });
}

function toLinear(channel: number): number {
  const value = channel / 255;
  return value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92;
}

function toOklab(hex: string): Oklab {
  const [r = 0, g = 0, b = 0] = [1, 3, 5].map((at) =>
    toLinear(Number.parseInt(hex.slice(at, at + 2), 16)),
  );
  const l = Math.cbrt(0.41222 * r + 0.53633 * g + 0.05145 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.28172 * g + 0.62998 * b);
  return [
    0.21045 * l + 0.79362 * m - 0.00407 * s,
    1.978 * l - 2.42859 * m + 0.45059 * s,
    0.0259 * l + 0.78277 * m - 0.80868 * s,
  ];
}

export function rampColour(level: number, ink: Ink, hue?: Hue): string {
  return `rgb(${rampChannels(level, ink, hue)})`;
}

/** Black or white, whichever has the higher WCAG contrast on `rampColour(level)`: at least 4.58. */
export function textOnRamp(level: number, ink: Ink, hue?: Hue): string {
  const [r = 0, g = 0, b = 0] = rampChannels(level, ink, hue).map(toLinear);
  const luminance = 0.2126 * r + 0.7152 * g + 0.0722 * b;
  return (luminance + 0.05) / 0.05 > 1.05 / (luminance + 0.05) ? "#000" : "#fff";
}
