/** Returns the URL of `path` under assets/mlcalc/, from any page and under any base path. */
export function getAssetUrl(path: string): string {
  return import.meta.url.replace(/(parts\/)?[^/]*$/, path);
}
