import { config } from 'zod'

// Zod tries `new Function` when a schema is made, which the content policy forbids and logs.
config({ jitless: true })
