import { PICTURE_TOO_LARGE, pictureUrl } from '../../shared/campaign/model/picture'
import { LIMITS } from '../../shared/core/limits'
import { say } from '../../shared/core/message'
import { ok, refuse, type Result } from '../../shared/core/result'
import { useNotices } from '../stores/notices'
import { pickFiles } from '../ui/pick-files'

interface Picture {
  url: string
  width: number
  height: number
}

/** Undefined if cancelled, or refused with a word to the user. */
export async function pickPicture(): Promise<Picture | undefined> {
  const [file] = await pickFiles()
  if (!file) return undefined
  const picture = await read(file)
  if (picture.ok) return picture.value
  useNotices().complain(say('input.at', { place: file.name, cause: picture.refusal }))
  return undefined
}

async function read(file: File): Promise<Result<Picture>> {
  if (file.size > LIMITS.pictureBytes) return { ok: false, refusal: PICTURE_TOO_LARGE }
  const bytes = new Uint8Array(await file.arrayBuffer())
  const url = pictureUrl(btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')))
  if (!url.ok) return url
  const { naturalWidth: width, naturalHeight: height } = await loaded(url.value)
  if (width === 0) return refuse('map.notAPicture')
  if (Math.max(width, height) > LIMITS.picturePixels) {
    return refuse('map.tooManyPixels', { width, height, limit: LIMITS.picturePixels })
  }
  return ok({ url: url.value, width, height })
}

/** Loading reads only its size: it is not decoded until it is shown. */
function loaded(url: string): Promise<HTMLImageElement> {
  const image = new Image()
  return new Promise((resolve) => {
    image.onload = image.onerror = () => resolve(image)
    image.src = url
  })
}
