import { z } from 'zod'
import { LANGUAGES } from './language'
import type { Message } from './message'

export const messageSchema: z.ZodType<Message> = z
  .object({
    key: z.string(),
    get facts() {
      const fact = z.union([
        z.string(),
        z.number(),
        z.array(z.string()),
        z.record(z.enum(LANGUAGES), z.string()),
        messageSchema,
      ])
      return z.record(z.string(), fact).optional()
    },
  })
  .meta({ id: 'message' })
