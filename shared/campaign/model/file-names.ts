/** What the window names a new campaign. Only a suffix of its own lets a double-click open it. */
export const FILE_SUFFIX = '.bivouac'
/** The same file, as the first release and the backups name it. */
export const JSON_FILE_SUFFIX = '.bivouac.json'

export function hasCampaignSuffix(name: string): boolean {
  return [FILE_SUFFIX, JSON_FILE_SUFFIX].some((suffix) => name.toLowerCase().endsWith(suffix))
}
