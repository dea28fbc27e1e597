/** A map's picture is many times the size of its campaign, so a folder of backups keeps it once. */
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { PICTURE_ELSEWHERE } from '../../shared/campaign/file/backups'
import { LIMITS } from '../../shared/core/limits'
import { writeDurably } from './durable-write'
import { backupFolderOf } from './file-name'

const PICTURES = 'pictures'
const INLINE = /"data:image\/(png|jpeg|webp);base64,([^"]*)"/g
const PICTURE_NAME = /^[0-9a-f]{64}\.(png|jpeg|webp)$/
const ELSEWHERE = new RegExp(`"${PICTURE_ELSEWHERE}([0-9a-f]{64}\\.(png|jpeg|webp))"`, 'g')

/** Writes a campaign's pictures to the folder, and gives its text with their names in their place. */
export async function setPicturesAside(bytes: Buffer, backups: string): Promise<Buffer | string> {
  if (!bytes.includes('"data:image/')) return bytes
  const pictures = new Map<string, Buffer>()
  const text = bytes.toString().replace(INLINE, (whole, type: string, base64: string) => {
    // Anything as short as a report stays, so that a user's text is never taken for a picture.
    if (base64.length <= LIMITS.proseLength) return whole
    const picture = Buffer.from(base64, 'base64')
    const name = `${createHash('sha256').update(picture).digest('hex')}.${type}`
    pictures.set(name, picture)
    return `"${PICTURE_ELSEWHERE}${name}"`
  })
  for (const [name, picture] of pictures) {
    const path = join(backups, PICTURES, name)
    await mkdir(dirname(path), { recursive: true })
    if (!existsSync(path)) await writeDurably(path, picture)
  }
  return text
}

/** The file at `path` is a backup in its folder, or one that was copied over the campaign by hand. */
export async function withPicturesInlined(bytes: Buffer, path: string): Promise<Buffer> {
  if (!bytes.includes(PICTURE_ELSEWHERE)) return bytes
  let text = bytes.toString()
  const references = new Map([...text.matchAll(ELSEWHERE)].map((match) => [match[0], match]))
  for (const [reference, name = '', type = ''] of references.values()) {
    const found = [dirname(path), backupFolderOf(path)]
      .map((folder) => join(folder, PICTURES, name))
      .find(existsSync)
    if (!found) continue
    const base64 = await readFile(found, 'base64')
    text = text.replaceAll(reference, `"data:image/${type};base64,${base64}"`)
  }
  return Buffer.from(text)
}

/** Removes the pictures that none of these files names. */
export async function sweepPictures(backups: string, files: string[]): Promise<void> {
  const names = await readdir(join(backups, PICTURES)).catch(() => [])
  let unused = names.filter((name) => PICTURE_NAME.test(name))
  for (const file of files) {
    if (unused.length === 0) return
    const bytes = await readFile(file)
    unused = unused.filter((name) => !bytes.includes(name))
  }
  for (const name of unused) await rm(join(backups, PICTURES, name), { force: true })
}
