/** Lists are read off the window's thread, so that a slow one can be cancelled. */
import '../no-eval'
import type { Language } from '../../shared/core/language'
import { readContent } from '../../shared/rosters/read-lists'

self.onmessage = ({ data }: MessageEvent<{ content: Uint8Array | string; language: Language }>) => {
  self.postMessage(readContent(data.content, data.language))
}
