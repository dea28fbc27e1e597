import { Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate'
import { LIMITS, MEGABYTE } from '../../core/limits'
import { ok, refuse, type Result } from '../../core/result'

/** Deflate packs at most 1,032 to 1, so a slice of this size unpacks to 16 MB at worst. */
const SLICE_BYTES = 16 * 1024
const FINDER_LITTER = /(^|\/)(__MACOSX\/|\.)|\/$/

const tooLarge = refuse('list.unzipsTooLarge', { limit: LIMITS.unzippedBytes / MEGABYTE })

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 0x09
}

/** The list inside a `.rosz`, whatever its name there. */
export function unzipList(bytes: Uint8Array): Result<Uint8Array> {
  try {
    const files = listFiles(bytes).filter((file) => !FINDER_LITTER.test(file.name))
    const rosters = files.filter((file) => /\.ros$/i.test(file.name))
    const [file, ...others] = rosters.length > 0 ? rosters : files
    if (rosters.length > 1) return refuse('list.zipOfSeveral', { count: rosters.length })
    if (!file || others.length > 0) return refuse('list.zipWithoutList')
    return file.originalSize > LIMITS.unzippedBytes ? tooLarge : inflate(bytes, file)
  } catch {
    return refuse('list.damagedZip')
  }
}

/** From the central directory: BattleScribe gives sizes only after the data. */
function listFiles(bytes: Uint8Array): UnzipFileInfo[] {
  const files: UnzipFileInfo[] = []
  const noteAndSkip = (file: UnzipFileInfo): boolean => {
    files.push(file)
    return false
  }
  unzipSync(bytes, { filter: noteAndSkip })
  return files
}

/** Unpacks slice by slice, since the declared size may lie. */
function inflate(bytes: Uint8Array, { name, originalSize }: UnzipFileInfo): Result<Uint8Array> {
  const content = new Uint8Array(originalSize)
  let size = 0
  const unzip = new Unzip((file) => {
    if (file.name !== name) return
    file.ondata = (error, chunk) => {
      if (error) throw error
      if (size + chunk.length <= originalSize) content.set(chunk, size)
      size += chunk.length
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    const end = start + SLICE_BYTES
    unzip.push(bytes.subarray(start, end), end >= bytes.length)
    if (size > LIMITS.unzippedBytes) return tooLarge
  }
  return size === originalSize ? ok(content) : refuse('list.damagedZip')
}
