/** The club's own map, kept in the campaign's file as a data URL. */
import { z } from 'zod'
import { LIMITS, MEGABYTE } from '../../core/limits'
import { say } from '../../core/message'
import { ok, refuse, type Result } from '../../core/result'

export const PICTURE_TOO_LARGE = say('map.pictureTooLarge', {
  limit: LIMITS.pictureBytes / MEGABYTE,
})

/** Accepts PNG, JPEG and WebP by their first bytes. SVG is left out, as it can hold a script. */
const DATA_URL = /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR)/

export const pictureSchema = z
  .string()
  .max(Math.ceil((LIMITS.pictureBytes * 4) / 3) + 30)
  .refine((url) => DATA_URL.test(url) && !/[^\w+/=]/.test(url.slice(url.indexOf(',') + 1)), {
    params: { cause: say('map.notAPicture') },
  })

/** Makes a picture's data URL, detecting the format from its content. */
export function pictureUrl(base64: string): Result<string> {
  const url = ['png', 'jpeg', 'webp']
    .map((type) => `data:image/${type};base64,${base64}`)
    .find((it) => DATA_URL.test(it))
  return url ? ok(url) : refuse('map.notAPicture')
}
