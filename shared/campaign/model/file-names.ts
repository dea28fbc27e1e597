/** The suffix of a new campaign. A double-click can only open the app for a suffix that is its own. */
export const FILE_SUFFIX = '.bivouac'
/** The suffix that the first release and the backups give to the same kind of file. */
export const JSON_FILE_SUFFIX = '.bivouac.json'

export function hasCampaignSuffix(name: string): boolean {
  return [FILE_SUFFIX, JSON_FILE_SUFFIX].some((suffix) => name.toLowerCase().endsWith(suffix))
}
