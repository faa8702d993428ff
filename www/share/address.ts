// The address that links and embed codes point to: this page's, or that of a public copy.

export const isLocal = /^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);

/** What the user typed as the address of a public copy. It lasts as long as the page. */
export const publicCopy = { typed: "" };

/** The typed address in full, if it is one on the web. */
export function publicAddress(): string | undefined {
  const typed = publicCopy.typed.trim();
  const full = typed.includes("://") ? typed : `https://${typed}`;
  if (!/^https?:\/\/\S+$/i.test(full)) return undefined;
  try {
    const { origin, pathname } = new URL(full);
    // Without its last slash, a folder would be lost from the addresses of the files in it.
    return origin + pathname + (/(\/|\.html?)$/.test(pathname) ? "" : "/");
  } catch {
    // URL.canParse is newer than the oldest browsers that the page supports.
    return undefined;
  }
}

export const here = (): string => publicAddress() ?? (location.href.split(/[?#]/)[0] as string);

/** The offline file has no embed script or embed.html beside it. */
export const isAlone = (): boolean =>
  "offline" in document.documentElement.dataset && !publicAddress();

export const beside = (file: string): string => (isAlone() ? file : new URL(file, here()).href);
