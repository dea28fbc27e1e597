import { shallowRef, watchEffect, type Ref } from 'vue'
import type { Forecast } from '../../shared/campaign/forecast/forecast'
import type { Campaign } from '../../shared/campaign/model/schema'
import type { PresetName } from '../../shared/campaign/presets/shipped'

export type Question = { lastRound: number } & (
  { campaign: Campaign } | { preset: PresetName; players: number }
)

export interface Answer {
  progress?: number
  forecast?: Forecast
}

/** Follows its question: a new one, or leaving the screen, stops the work under way. */
export function useForecast(questionOf: () => Question): Ref<Answer> {
  const answer = shallowRef<Answer>({})
  watchEffect((onCleanup) => {
    const worker = new Worker(new URL('./forecast-worker.ts', import.meta.url), { type: 'module' })
    onCleanup(() => worker.terminate())
    answer.value = { progress: 0 }
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      answer.value = data
      if (data.forecast) worker.terminate()
    }
    worker.postMessage(questionOf())
  })
  return answer
}
