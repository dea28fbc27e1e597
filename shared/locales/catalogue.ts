import type * as en from './en'

type SameKeys<Original> = {
  [Key in keyof Original]: Original[Key] extends string ? string : SameKeys<Original[Key]>
}

/** A translation has the keys of its English original, no more and no fewer. */
export type Translation<Namespace extends keyof typeof en> = SameKeys<(typeof en)[Namespace]>

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`
}[keyof Tree & string]

type WithoutPluralForm<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key

export type MessageKey = WithoutPluralForm<Paths<typeof en>>
