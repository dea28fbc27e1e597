import { z } from 'zod'
import type { Message } from './message'
import { inSomeLanguages } from './wording'

export const messageSchema: z.ZodType<Message> = z
  .object({
    key: z.string(),
    get facts() {
      const fact = z.union([
        z.string(),
        z.number(),
        z.array(z.string()),
        inSomeLanguages(z.string()),
        messageSchema,
      ])
      return z.record(z.string(), fact).optional()
    },
  })
  .meta({ id: 'message' })
