import { LIMITS, MEGABYTE } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { refuse, type Result } from '../../shared/core/result'
import { useNotices } from '../stores/notices'
import { pickFiles } from '../ui/pick-files'

/** Asks for one file and reads it. Undefined if cancelled, or refused with a word to the user. */
export async function pickOneFile<Content>(
  read: (file: File) => Promise<Result<Content>>,
): Promise<Content | undefined> {
  const [file] = await pickFiles()
  if (!file) return undefined
  const content = await read(file)
  if (content.ok) return content.value
  useNotices().complain(say('input.at', { place: file.name, cause: content.refusal }))
  return undefined
}

/** Does the same for a preset, a scenario or a set of tables, which may be as large as a list. */
export function readPickedFile<Content>(
  read: (bytes: Uint8Array) => Result<Content>,
): Promise<Content | undefined> {
  return pickOneFile(async (file) =>
    file.size > LIMITS.listBytes
      ? refuse('input.fileTooLarge', { limit: LIMITS.listBytes / MEGABYTE })
      : read(new Uint8Array(await file.arrayBuffer())),
  )
}
