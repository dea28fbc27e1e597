import { computed, type ComputedRef } from 'vue'
import { playerIdsIn } from '../../shared/campaign/model/lookup'
import { hasBegun } from '../../shared/campaign/model/state-of-play'
import type { Battle, Player, Round } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

/** Who can still be moved in a round, and where each is now. */
export function usePlaces(props: { round: Round }): {
  movable: ComputedRef<Player[]>
  placeOf: (id: string) => string
} {
  const store = useCampaign()
  const { t } = useWords()
  const battlesOf = (id: string): Battle[] =>
    props.round.battles.filter((battle) => playerIdsIn(battle).includes(id))

  function isMovable({ id, dropped }: Player): boolean {
    const battles = battlesOf(id)
    return battles.length > 0 ? !battles.every(hasBegun) : !dropped || props.round.byes.includes(id)
  }

  function placeOf(id: string): string {
    const table = battlesOf(id)
      .map((battle) => battle.table)
      .join(', ')
    if (table) return t('round.tableNumber', { table })
    if (props.round.byes.includes(id)) return t('outcome.bye')
    return t(props.round.absent.includes(id) ? 'round.absent' : 'seating.waiting')
  }

  return { movable: computed(() => store.campaign.players.filter(isMovable)), placeOf }
}
