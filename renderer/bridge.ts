import type { Answers, AppEvent, Bridge, RequestInput, RequestName } from '../shared/api'

declare global {
  interface Window {
    bivouac: Bridge<File>
  }
}

const bridge = window.bivouac

type Input<Name extends RequestName> =
  undefined extends RequestInput<Name> ? [] : [input: RequestInput<Name>]

export async function ask<Name extends RequestName>(
  name: Name,
  ...[input]: Input<Name>
): Promise<Answers[Name]> {
  const answer = await bridge.ask(name, plain(input) as RequestInput<Name>)
  return (typeof answer === 'string' ? JSON.parse(answer) : answer) as Answers[Name]
}

export async function openDropped(file: File): Promise<Answers['openCampaign']> {
  return JSON.parse(await bridge.openDropped(file)) as Answers['openCampaign']
}

export function listen(listener: (event: AppEvent) => void): void {
  bridge.listen((event) => listener(JSON.parse(event) as AppEvent))
}

/** A Vue proxy cannot cross IPC, and may hide at any depth of an object. */
function plain(input: unknown): unknown {
  return input === undefined ? input : JSON.parse(JSON.stringify(input))
}
