/** A value that a sentence mentions. A list is joined with the language's "and". */
export type Fact = string | number | string[] | Message
export type Facts = Record<string, Fact>

/**
 * A sentence as data: a key of the locales and its facts. It crosses IPC and
 * rests in a file whole, and is put into words in whichever language reads it.
 */
export interface Message {
  key: string
  facts?: Facts
}

export function say(key: string, facts?: Facts): Message {
  return facts ? { key, facts } : { key }
}
