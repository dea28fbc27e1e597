import { LIMITS, MEGABYTE } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { refuse, type Result } from '../../shared/core/result'
import { useNotices } from '../stores/notices'
import { pickFiles } from '../ui/pick-files'

/** Asks for one file and reads it. Undefined if cancelled, or refused with a word to the user. */
export async function readPickedFile<Content>(
  read: (bytes: Uint8Array) => Result<Content>,
): Promise<Content | undefined> {
  const [file] = await pickFiles()
  if (!file) return undefined
  const content =
    file.size > LIMITS.listBytes
      ? refuse('input.fileTooLarge', { limit: LIMITS.listBytes / MEGABYTE })
      : read(new Uint8Array(await file.arrayBuffer()))
  if (content.ok) return content.value
  useNotices().complain(say('input.at', { place: file.name, cause: content.refusal }))
  return undefined
}
