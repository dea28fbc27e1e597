<!-- A force's order as one line: its path, its action, and what that costs or why it is illegal. -->
<script setup lang="ts">
import { computed } from 'vue'
import { judgeOrder, orderOf, readPath } from '../../shared/campaign/forces/orders'
import { battlesAwaited, type StandingForce } from '../../shared/campaign/forces/standing-forces'
import { territoryOf } from '../../shared/campaign/map/territories'
import type { Order } from '../../shared/campaign/model/forces'
import { describeEffort } from '../../shared/campaign/reports/turn-words'
import { useWords } from '../../shared/figures/use-words'
import { afterPendingEdits } from '../shell/after-pending-edits'
import { useCampaign } from '../stores/campaign'
import { useNotices } from '../stores/notices'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import WarningLine from '../ui/WarningLine.vue'

const props = defineProps<{ force: StandingForce }>()
const store = useCampaign()
const { t, tell, text } = useWords()

const order = computed(() => orderOf(store.campaign, props.force.id))
const judged = computed(() => judgeOrder(store.campaign, props.force, order.value))
const actions = computed(() => store.campaign.actions.filter(({ of }) => of === 'force'))
const written = computed(() =>
  order.value.path.map((id) => text(territoryOf(store.campaign, id).name)).join(', '),
)

/** A changed order is judged afresh, so it is no longer forced. */
function give(changes: Partial<Order>): Promise<boolean> {
  return afterPendingEdits(() => {
    const { path, actionId } = order.value
    return store.send(
      { type: 'giveOrder', forceId: props.force.id, order: { path, actionId, ...changes } },
      { quiet: true },
    )
  })
}

function writePath(typed: string): Promise<boolean> {
  const path = readPath(store.campaign, props.force.regionId ?? '', typed)
  if (!path.ok) useNotices().complain(path.refusal)
  return path.ok ? give({ path: path.value }) : Promise.resolve(false)
}
</script>

<template>
  <TextField
    class="path"
    maxlength="2000"
    :aria-label="t('orders.pathOf', { name: force.name })"
    :placeholder="t('orders.pathHint')"
    :disabled="!force.regionId"
    :value="written"
    :save="writePath"
  />
  <SelectField
    v-if="actions.length"
    class="action"
    :aria-label="t('orders.actionOf', { name: force.name })"
    :disabled="!force.regionId"
    :value="order.actionId ?? ''"
    :options="['', ...actions.map(({ id }) => id)]"
    :label="(id) => text(actions.find((it) => it.id === id)?.name ?? t('orders.noAction'))"
    @choose="give({ actionId: $event || undefined })"
  />
  <div class="small verdict">
    <template v-if="judged.fault">
      <WarningLine>{{ tell(judged.fault) }}</WarningLine>
      <label class="check">
        <input
          type="checkbox"
          :checked="order.forced"
          @change="give({ forced: !order.forced || undefined })"
        />
        {{ t('orders.force') }}
      </label>
    </template>
    <span v-else-if="order.path.length" class="soft">{{ tell(describeEffort(judged)) }}</span>
    <span v-else-if="battlesAwaited(store.campaign).has(force.id)" class="soft">{{
      t('report.pinned')
    }}</span>
  </div>
</template>
