import type { Language } from '../../shared/core/language'
import { LIMITS } from '../../shared/core/limits'
import { refuse, type Result } from '../../shared/core/result'
import type { PlainContent } from '../../shared/rosters/read-lists'
import type { Reading } from '../../shared/rosters/reading'
import { LIST_TOO_LARGE } from '../../shared/rosters/roster'

export interface WorkerAnswer {
  reading: Result<Reading>
  /** The same content as text or cells, in case it holds results. */
  plain?: PlainContent
}

/** Reads a file or pasted text. Once `signal` is aborted the work stops, and the answer is a refusal. */
export async function readInWorker(
  source: File | string,
  language: Language,
  signal?: AbortSignal,
): Promise<WorkerAnswer> {
  if (source instanceof File && source.size > LIMITS.listBytes) {
    return { reading: { ok: false, refusal: LIST_TOO_LARGE } }
  }
  const content = source instanceof File ? await source.bytes().catch(() => undefined) : source
  const unreadable = { reading: refuse('list.unreadable') }
  if (content === undefined || signal?.aborted) return unreadable
  const worker = new Worker(new URL('./list-worker.ts', import.meta.url), { type: 'module' })
  return new Promise<WorkerAnswer>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<WorkerAnswer>) => resolve(data)
    worker.onerror = () => resolve(unreadable)
    signal?.addEventListener('abort', () => resolve(unreadable))
    worker.postMessage({ content, language })
  }).finally(() => worker.terminate())
}
