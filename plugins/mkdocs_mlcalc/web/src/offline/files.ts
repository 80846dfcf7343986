import { fetchVerifiedFile } from "./manifest.ts";
import { checkRelease, RELEASE_ID, SITE_URL } from "./release.ts";

/** Fetches `path`, relative to the site. Rejects if the file is not from this page's release. */
export async function fetchReleaseFile(path: string): Promise<Blob> {
  try {
    return await fetchVerifiedFile(SITE_URL, RELEASE_ID, path);
  } catch (error) {
    checkRelease();
    throw error;
  }
}
