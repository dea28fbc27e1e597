const WINDOWS_DEVICES = /^(con|prn|aux|nul|com\d|lpt\d)$/i
const LONGEST_STEM = 60

/** A user's text as a file name that every system takes: no folder, no device, not hidden. */
export function fileNameFor(title: string, suffix: string): string {
  const stem = Array.from(title.replace(/[<>:"/\\|?*\p{Cc}]+/gu, '-'))
    .slice(0, LONGEST_STEM)
    .join('')
    .replace(/^[\s.-]+|[\s.]+$/g, '')
  return `${stem === '' || WINDOWS_DEVICES.test(stem) ? `bivouac${stem}` : stem}${suffix}`
}

/** Linux dialogs give back just what was typed. */
export function withSuffix(path: string, suffix: string): string {
  if (path.toLowerCase().endsWith(suffix)) return path
  return path.replace(/\.(bivouac|json)$/i, '') + suffix
}
