import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { Message } from '../../shared/core/message'
import { RefusalError } from './faults'

/** Reads a file, or a pipe, and gives up as soon as it passes the limit. */
export async function readAtMost(path: string, limit: number, tooLarge: Message): Promise<Buffer> {
  if ((await stat(path)).size > limit) throw new RefusalError(tooLarge)
  const chunks: Buffer[] = []
  // `end` is inclusive, so one byte too many can be seen.
  const stream = createReadStream(path, { end: limit, highWaterMark: 1024 * 1024 })
  for await (const chunk of stream) chunks.push(chunk as Buffer)
  const bytes = Buffer.concat(chunks)
  if (bytes.length > limit) throw new RefusalError(tooLarge)
  return bytes
}
