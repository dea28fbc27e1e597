import { inject, type InjectionKey } from 'vue'
import type { Message } from '../../shared/core/message'
import { present } from '../../shared/core/result'

/** Where a control reports what is wrong. Each entry provides its own, so controls need no store. */
interface Problems {
  readonly problem: Message | undefined
  /** While a dialog is open, it shows the problem itself. */
  openDialogs: number
  complain(problem: Message): void
  dismiss(): void
}

export const PROBLEMS: InjectionKey<Problems> = Symbol('problems')

export function useProblems(): Problems {
  return present(inject(PROBLEMS))
}
