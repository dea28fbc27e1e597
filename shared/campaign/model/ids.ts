import { z } from 'zod'

export const idSchema = z.string().regex(/^[a-z]+-\d+$/)
