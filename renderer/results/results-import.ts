import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { DateOrder } from '../../shared/campaign/reported/dates'
import type { Answers } from '../../shared/campaign/reported/questions'
import type { ResultSource } from '../../shared/campaign/reported/source'

export interface NamedSource {
  name: string
  source: ResultSource
}

/** The results that have been pasted or dropped, and wait for the organizer to confirm them. */
export const useResultsImport = defineStore('results-import', () => {
  const sources = shallowRef<NamedSource[]>([])
  const answers = ref<Answers>({})
  const dates = ref<DateOrder>()
  const isOpen = computed(() => sources.value.length > 0)

  function add(name: string, found: ResultSource[]): void {
    const named = found.map((source) => ({
      source,
      name: found.length > 1 && 'grid' in source ? `${name} · ${source.grid.sheet ?? ''}` : name,
    }))
    sources.value = [...sources.value, ...named]
  }

  function amend(at: number, source: ResultSource): void {
    sources.value = sources.value.map((it, place) => (place === at ? { ...it, source } : it))
  }

  function discard(): void {
    sources.value = []
    answers.value = {}
    dates.value = undefined
  }

  return { sources, answers, dates, isOpen, add, amend, discard }
})
