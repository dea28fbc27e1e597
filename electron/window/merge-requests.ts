/** Requests about the other copy that is offered for merging. */
import type { BrowserWindow } from 'electron'
import { isOrganizerIdleSince, type Ledger } from '../../shared/campaign/file/history'
import { knockOnOf } from '../../shared/campaign/reports/impact'
import { ok, refuse, type Result } from '../../shared/core/result'
import { askWhichCampaign } from './dialogs'
import type { Handlers } from './requests'
import type { WindowState } from './window-state'

type MergeRequest = 'chooseCopy' | 'previewMerge' | 'merge' | 'declineMerge'

export function mergeRequests(
  host: WindowState,
  window: BrowserWindow,
): Pick<Handlers, MergeRequest> {
  /** A copy that was put over the open file comes first, since nothing else can be done before it. */
  function otherCopy(): Result<Ledger> {
    const session = host.session()
    const other = (session.ok ? session.value.rival : undefined) ?? host.offered?.ledger
    return other ? ok(other) : refuse('merge.gone')
  }

  return {
    async chooseCopy() {
      const path = await askWhichCampaign(window, host)
      return path ? host.offer(path) : ok(null)
    },

    async previewMerge(choices) {
      const [ours, other] = [host.ledger(), otherCopy()]
      if (!ours.ok) return ours
      if (!other.ok) return other
      const { planMerge } = await import('../../shared/campaign/merge/merge')
      const plan = planMerge(ours.value, other.value, choices)
      if (!plan.ok) return plan
      const { doings, conflicts, namesakes, changesNothing, campaign } = plan.value
      const { revision } = ours.value.history
      const impact = knockOnOf(ours.value.campaign, campaign)
      return ok({ doings, conflicts, namesakes, changesNothing, impact, revision })
    },

    async merge({ choices, previewedAt }) {
      const other = otherCopy()
      if (!other.ok) return other
      const merged = await host.replace((session) =>
        session.merge(other.value, choices, () =>
          isOrganizerIdleSince(session.ledger.history, previewedAt)
            ? ok(undefined)
            : refuse('merge.stale'),
        ),
      )
      if (merged.ok) host.offered = undefined
      return merged
    },

    declineMerge({ opensIt }) {
      const path = host.offered?.path
      host.offered = undefined
      return opensIt && path ? host.openInPlace(path) : ok(host.publish())
    },
  }
}
