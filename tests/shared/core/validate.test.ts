import { expect, test } from 'vitest'
import { z } from 'zod'
import { validate } from '../../../shared/core/validate'
import { refusalOf } from '../../support/results'

test.each([
  ['5', 'boxes: “5” is text; write the number without quotes.'],
  ['-2.5', 'boxes: “-2.5” is text; write the number without quotes.'],
  ['five', 'boxes: “five” is not a number.'],
  [1.5, 'whole'],
])('%j, where a count is due, is refused with its cause', (boxes, cause) => {
  expect(refusalOf(validate(z.object({ boxes: z.int() }), { boxes }))).toContain(cause)
})
