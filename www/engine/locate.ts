// Where the files of dist/assets/ are, which a program's bundler may have changed.
import { checkArgument, PlsaError } from "./error.ts";
import { node } from "./node.ts";

let folder: URL | undefined;

/**
 * Says where a copy of the package's `dist/assets/` is served or, in Node, lies. It is needed only
 * with a bundler that does not copy those files, such as esbuild.
 */
export function setAssetsFolder(place: string | URL): void {
  checkArgument(
    typeof place === "string" || place instanceof URL,
    "the folder must be a string or a URL",
  );
  const here = node
    ? node.url.pathToFileURL("./")
    : (globalThis.document?.baseURI ?? globalThis.location?.href);
  const isPath = typeof place === "string" && node && !/^\w\w+:/.test(place);
  folder = new URL(isPath ? (node?.url.pathToFileURL(place) ?? place) : place, here);
  if (!folder.pathname.endsWith("/")) folder.pathname += "/";
}

/** @internal */
export function locate(asset: string, { file, url }: { file: string; url: () => URL }): URL {
  if (folder) return new URL(file, folder);
  // A script that is no module does not know its own address.
  const built = orNothing(() => new URL(url().href));
  const isThere = built && (built.protocol !== "file:" || (node?.fs.existsSync(built) ?? true));
  const found = isThere ? built : orNothing(() => inInstalledPackage(file));
  if (!found) throw new PlsaError({ code: "assets-not-found", asset });
  return found;
}

/** A server's bundle mostly runs beside the node_modules that it was made from. */
function inInstalledPackage(file: string): URL | undefined {
  if (!node) return undefined;
  const { resolve } = node.module.createRequire(node.url.pathToFileURL("./"));
  return new URL(`dist/assets/${file}`, node.url.pathToFileURL(resolve("plsa-lab/package.json")));
}

function orNothing<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}
