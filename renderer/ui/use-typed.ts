import { ref, watch, type Ref } from 'vue'

export interface Typed {
  value: string
  save: (text: string) => Promise<unknown>
}

/** What is typed in a field, until it is saved or refused. */
export function useTyped(field: Typed): {
  text: Ref<string>
  commit: () => Promise<void>
  revert: () => void
} {
  const text = ref(field.value)
  const revert = (): void => void (text.value = field.value)
  watch(() => field.value, revert)

  let saving: string | undefined

  async function commit(): Promise<void> {
    const typed = text.value
    // Enter saves, and may then move the focus, which would save the same text again.
    if (typed === field.value || typed === saving) return
    saving = typed
    await field.save(typed).finally(() => (saving = undefined))
    if (text.value === typed) revert()
  }

  return { text, commit, revert }
}
