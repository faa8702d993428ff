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

/** A blue whose Oklab lightness is linear in `level`, from 0 to 1, so equal steps look equal. */
export function rampChannels(level: number, ink: Ink): number[] {
  const lightness = rampLightness(level, ink);
  const chroma = 0.008 + 0.105 * Math.sin(Math.min(level * 2.2, 2.2));
  const hue = ((295 - 95 * lightness) * Math.PI) / 180;
  const [a, b] = [chroma * Math.cos(hue), chroma * Math.sin(hue)];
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

export function rampColour(level: number, ink: Ink): string {
  return `rgb(${rampChannels(level, ink)})`;
}

/** Black or white, whichever reads better on `rampColour(level)`. */
export function textOnRamp(level: number, ink: Ink): string {
  return rampLightness(level, ink) > 0.56 ? "#000" : "#fff";
}
