// What a caller can hear of a job. The public types include these, so they need no `dom` library.
export type OnDownload = (download: { asset: string; fraction: number }) => void;

export interface Listeners<Progress> {
  /** Aborting it rejects the call with the code "cancelled". */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Progress of a module or dictionary that the call has to fetch first. */
  onDownload?: OnDownload;
}
