import { Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate'
import { LIMITS, MEGABYTE } from '../../core/limits'
import { sum } from '../../core/lists'
import { ok, refuse, type Result } from '../../core/result'

/** Deflate packs at most 1,032 to 1, so a slice of this size unpacks to 16 MB at worst. */
const SLICE_BYTES = 16 * 1024
const FINDER_LITTER = /(^|\/)(__MACOSX\/|\.)|\/$/

const tooLarge = refuse('list.unzipsTooLarge', { limit: LIMITS.unzippedBytes / MEGABYTE })

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0xff) < 0x09
}

export interface Archive {
  names: string[]
  unpack(name: string): Result<Uint8Array>
}

export function openZip(bytes: Uint8Array): Result<Archive> {
  const listed = unlessDamaged(() => ok(listFiles(bytes)))
  if (!listed.ok) return listed
  const files = listed.value.filter(({ name }) => !FINDER_LITTER.test(name))
  if (sum(files.map((file) => file.originalSize)) > LIMITS.unzippedBytes) return tooLarge
  return ok({
    names: files.map(({ name }) => name),
    unpack(name) {
      const file = files.find((each) => each.name === name)
      return file ? unlessDamaged(() => inflate(bytes, file)) : refuse('list.damagedZip')
    },
  })
}

/** The list inside a `.rosz`, whatever its name there. */
export function unzipList(archive: Archive): Result<Uint8Array> {
  const rosters = archive.names.filter((name) => /\.ros$/i.test(name))
  const [name, ...others] = rosters.length > 0 ? rosters : archive.names
  if (rosters.length > 1) return refuse('list.zipOfSeveral', { count: rosters.length })
  return name && others.length === 0 ? archive.unpack(name) : refuse('list.zipWithoutList')
}

function unlessDamaged<T>(read: () => Result<T>): Result<T> {
  try {
    return read()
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
