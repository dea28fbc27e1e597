import { nextTick } from 'vue'
import { useCampaign } from '../stores/campaign'

/**
 * For a command that carries a whole list or table. A click elsewhere first saves the field that it
 * leaves, and a command built before that answer has been drawn would put the old value back.
 */
export async function afterPendingEdits<Answer>(send: () => Promise<Answer>): Promise<Answer> {
  const store = useCampaign()
  while (store.inFlight > 0) {
    await store.settle()
    await nextTick()
  }
  return send()
}
