import { computed, type ComputedRef } from 'vue'
import { hasBegun, playerIdsIn } from '../../shared/campaign/model/lookup'
import type { Player, Round } from '../../shared/campaign/model/schema'
import { useWords } from '../../shared/figures/use-words'
import { useCampaign } from '../stores/campaign'

/** Who can still be moved in a round, and where each is now. */
export function usePlaces(props: { round: Round }): {
  movable: ComputedRef<Player[]>
  placeOf: (id: string) => string
} {
  const store = useCampaign()
  const { t } = useWords()
  const battles = computed(
    () =>
      new Map(
        props.round.battles.flatMap((battle) => playerIdsIn(battle).map((id) => [id, battle])),
      ),
  )

  function isMovable({ id, dropped }: Player): boolean {
    const battle = battles.value.get(id)
    return battle ? !hasBegun(battle) : !dropped || props.round.byes.includes(id)
  }

  function placeOf(id: string): string {
    const table = battles.value.get(id)?.table
    if (table) return t('round.tableNumber', { table })
    if (props.round.byes.includes(id)) return t('outcome.bye')
    return t(props.round.absent.includes(id) ? 'round.absent' : 'seating.waiting')
  }

  return { movable: computed(() => store.campaign.players.filter(isMovable)), placeOf }
}
