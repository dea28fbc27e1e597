import type { Answers, Bridge, RequestInput, RequestName } from '../shared/api'

declare global {
  interface Window {
    bivouac: Bridge<File>
  }
}

export const bridge = window.bivouac

type Input<Name extends RequestName> =
  undefined extends RequestInput<Name> ? [] : [input: RequestInput<Name>]

export function ask<Name extends RequestName>(
  name: Name,
  ...[input]: Input<Name>
): Promise<Answers[Name]> {
  return bridge.ask(name, plain(input) as RequestInput<Name>)
}

/** A Vue proxy cannot cross IPC, and may hide at any depth of an object. */
function plain(input: unknown): unknown {
  if (input === undefined || input instanceof Uint8Array) return input
  return JSON.parse(JSON.stringify(input))
}
