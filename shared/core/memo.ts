/** Works a value out once for each object, which must never change afterwards: no draft. */
export function memoized<Subject extends object, Value>(
  compute: (subject: Subject) => Value,
): (subject: Subject) => Value {
  const known = new WeakMap<Subject, Value>()
  return (subject) => {
    if (!known.has(subject)) known.set(subject, compute(subject))
    return known.get(subject) as Value
  }
}

const MOST_TEXTS = 20_000

/** The same for a function of a text. It forgets them all once it has seen too many. */
export function memoizedText(compute: (text: string) => string): (text: string) => string {
  const known = new Map<string, string>()
  return (text) => {
    if (known.size >= MOST_TEXTS) known.clear()
    const value = known.get(text) ?? compute(text)
    known.set(text, value)
    return value
  }
}
