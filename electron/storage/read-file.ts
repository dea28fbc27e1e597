import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import type { Message } from '../../shared/core/message'
import { RefusalError } from './faults'

/** Reads a file, or a pipe, and gives up as soon as it passes the limit. */
export async function readAtMost(path: string, limit: number, tooLarge: Message): Promise<Buffer> {
  if ((await stat(path)).size > limit) throw new RefusalError(tooLarge)
  return readStreamAtMost(createReadStream(path, { highWaterMark: 1024 * 1024 }), limit, tooLarge)
}

export async function readStreamAtMost(
  stream: AsyncIterable<Buffer>,
  limit: number,
  tooLarge: Message,
): Promise<Buffer> {
  const chunks: Buffer[] = []
  let length = 0
  for await (const chunk of stream) {
    length += chunk.length
    if (length > limit) throw new RefusalError(tooLarge)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
