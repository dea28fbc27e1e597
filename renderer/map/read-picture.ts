import { PICTURE_TOO_LARGE, pictureUrl } from '../../shared/campaign/model/picture'
import { LIMITS } from '../../shared/core/limits'
import { ok, refuse, type Result } from '../../shared/core/result'

interface Picture {
  url: string
  width: number
  height: number
}

export async function readPicture(file: File): Promise<Result<Picture>> {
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
