import { say } from '../../shared/core/message'
import { ask } from '../bridge'
import { useNotices } from '../stores/notices'

/** Without a player, everyone's card. */
export async function printLinkCards(as: 'paper' | 'pdf', playerId?: string): Promise<void> {
  const [notices, done] = [useNotices(), await ask('printLinkCards', { as, playerId })]
  if (!done.ok) notices.complain(done.refusal)
  else if (typeof done.value === 'string') {
    notices.announce(say('sheets.saved', { name: done.value }))
  } else if (done.value) notices.announce(say('sheets.printed'))
}
