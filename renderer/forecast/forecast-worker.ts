/** Seasons are played off the window's thread, which stays free to answer. */
import '../no-eval'
import { enablePatches } from 'immer'
import { forecastOf } from '../../shared/campaign/forecast/forecast'
import { trialCampaign } from '../../shared/campaign/forecast/trial'
import { ok } from '../../shared/core/result'
import type { Answer, Question } from './use-forecast'

enablePatches()
const answer = (message: Answer): void => self.postMessage(message)

self.onmessage = ({ data: question }: MessageEvent<Question>) => {
  const campaign =
    'preset' in question ? trialCampaign(question.preset, question.players) : ok(question.campaign)
  if (campaign.ok) {
    answer({
      forecast: forecastOf(campaign.value, question.lastRound, (progress) => answer({ progress })),
    })
  }
}
