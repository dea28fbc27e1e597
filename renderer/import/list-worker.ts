/** Lists are read off the window's thread, so that a slow one can be cancelled. */
import '../no-eval'
import type { Language } from '../../shared/core/language'
import { MEGABYTE } from '../../shared/core/limits'
import { readContent, readPlainContent } from '../../shared/rosters/read-lists'
import type { WorkerAnswer } from './read-in-worker'

/** No season's results are larger, so a larger file is not read a second time. */
const LARGEST_RESULTS = 2 * MEGABYTE

self.onmessage = ({ data }: MessageEvent<{ content: Uint8Array | string; language: Language }>) => {
  const reading = readContent(data.content, data.language)
  const isABuildersFile = reading.ok && 'lists' in reading.value
  const mayHoldResults = !isABuildersFile && data.content.length <= LARGEST_RESULTS
  const plain = mayHoldResults ? readPlainContent(data.content) : undefined
  const answer: WorkerAnswer = { reading, plain: plain?.ok ? plain.value : undefined }
  self.postMessage(answer)
}
