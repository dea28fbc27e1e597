import { FILE_SUFFIX, hasCampaignSuffix } from '../../shared/campaign/model/file-names'

const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i
/** A name holds 255 bytes, and the suffix and the temporary file's own marks take some of them. */
const LONGEST_STEM = { characters: 60, bytes: 180 }

/** A user's text as a file name that every system takes: no folder, no device, not hidden. */
export function fileNameFor(title: string, suffix: string): string {
  const stem = shortened(title.replace(/[<>:"/\\|?*\p{Cc}]+/gu, '-')).replace(
    /^[\s.-]+|[\s.]+$/g,
    '',
  )
  return `${stem === '' || WINDOWS_DEVICES.test(stem) ? `bivouac${stem}` : stem}${suffix}`
}

/** It cuts between characters as a reader sees them, so a flag or a family stays whole. */
function shortened(text: string): string {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
  const kept = characters.slice(0, LONGEST_STEM.characters)
  while (Buffer.byteLength(kept.join('')) > LONGEST_STEM.bytes) kept.pop()
  return kept.join('')
}

/** Linux dialogs give back just what was typed. */
export function withSuffix(path: string, suffix: string): string {
  if (suffix === FILE_SUFFIX ? hasCampaignSuffix(path) : path.toLowerCase().endsWith(suffix)) {
    return path
  }
  return path.replace(/\.(bivouac|json)$/i, '') + suffix
}

/** It is `club.backups` for `club.bivouac.json`, and `club.bivouac.backups` for `club.bivouac`. */
export function backupFolderOf(campaignPath: string): string {
  return `${campaignPath.replace(/\.bivouac\.json$/i, '')}.backups`
}
