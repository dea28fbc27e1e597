<script setup lang="ts">
import { ExternalLink, FileDown, Printer, QrCode } from '@lucide/vue'
import { computed, ref } from 'vue'
import { playersById } from '../../shared/campaign/model/lookup'
import PlayerNames from '../../shared/figures/PlayerNames.vue'
import { useWords } from '../../shared/figures/use-words'
import { ask } from '../bridge'
import { useApp } from '../stores/app'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import IconButton from '../ui/IconButton.vue'
import ScreenFrame from '../ui/ScreenFrame.vue'
import { today } from '../ui/today'
import ClockControls from './ClockControls.vue'
import FromThePhones from './FromThePhones.vue'
import LinkDialog from './LinkDialog.vue'
import PhoneSwitch from './PhoneSwitch.vue'
import PlayerStep from './PlayerStep.vue'
import { printLinkCards } from './print-link-cards'

const LAST_STEPS = 8
const TROUBLES = ['network', 'firewall', 'guests', 'address'] as const
const WALL = 'wall'

const app = useApp()
const store = useCampaign()
const view = useView()
const { t, tell } = useWords()

const phones = computed(() => app.state.phones)
const links = computed(() =>
  (phones.value?.players ?? []).flatMap((link) => {
    const player = playersById(store.campaign.players).get(link.playerId)
    return player ? { ...link, player } : []
  }),
)
const connected = computed(() => links.value.filter(({ isConnected }) => isConnected).length)
const steps = computed(() =>
  store.history.undo
    .filter(({ playerId }) => playerId)
    .slice(-LAST_STEPS)
    .reverse(),
)

/** A player's id, or the wall. */
const shownId = ref<string>()
const shown = computed(() => {
  if (shownId.value === WALL) {
    return phones.value && { title: t('phones.wall'), url: phones.value.wall.url }
  }
  const link = links.value.find(({ playerId }) => playerId === shownId.value)
  return (
    link && {
      title: t('phones.linkOf', { name: link.player.name }),
      url: link.url,
      playerId: link.playerId,
    }
  )
})
</script>

<template>
  <ScreenFrame
    :title="t('screen.phones')"
    :subtitle="phones && t('phones.serving', { url: phones.url })"
  >
    <template v-if="phones" #actions>
      <button type="button" @click="ask('closePhones')">{{ t('phones.switchOff') }}</button>
    </template>
    <FromThePhones />
    <PhoneSwitch v-if="!phones" />
    <div class="halves">
      <section v-if="phones" class="stack">
        <div class="row ruled">
          <h2 class="grow">{{ t('phones.connected', { count: connected, all: links.length }) }}</h2>
          <button type="button" @click="printLinkCards('paper')">
            <Printer /> {{ t('phones.printCards') }}
          </button>
          <IconButton
            :icon="FileDown"
            :label="t('phones.saveCards')"
            @click="printLinkCards('pdf')"
          />
        </div>
        <table class="ledger compact links">
          <tbody>
            <tr v-for="{ player, isConnected } in links" :key="player.id">
              <th scope="row" class="holds-names"><PlayerNames :players="[player]" /></th>
              <td class="figure">
                <span v-if="player.hereOn === today()" class="tag">{{ t('phones.here') }}</span>
              </td>
              <td class="figure small" :class="{ soft: !isConnected }">
                {{ t(isConnected ? 'phones.isConnected' : 'phones.isAway') }}
              </td>
              <td class="figure">
                <IconButton
                  :icon="QrCode"
                  :label="t('phones.linkOf', { name: player.name })"
                  @click="shownId = player.id"
                />
              </td>
            </tr>
          </tbody>
        </table>
      </section>

      <div class="stack loose">
        <section v-if="phones" class="stack">
          <div class="row ruled">
            <h2 class="grow">{{ t('phones.wall') }}</h2>
            <button type="button" @click="ask('openWall')">
              <ExternalLink /> {{ t('phones.openWall') }}
            </button>
            <IconButton :icon="QrCode" :label="t('phones.wallLink')" @click="shownId = WALL" />
          </div>
          <p class="small soft">{{ t('phones.wallIntro') }}</p>
          <ClockControls />
        </section>
        <details v-if="phones" :open="connected === 0">
          <summary>
            <b>{{ t('phones.trouble.title') }}</b>
          </summary>
          <ul class="small stack troubles">
            <li v-for="trouble in TROUBLES" :key="trouble">
              {{ t(`phones.trouble.${trouble}`, { url: phones.url }) }}
            </li>
          </ul>
        </details>
        <section v-if="steps.length" :aria-label="t('phones.steps')">
          <div class="row ruled">
            <h2 class="grow">{{ t('phones.steps') }}</h2>
            <button type="button" class="link small" @click="view.dialog = 'history'">
              {{ t('history.title') }}
            </button>
          </div>
          <ul class="plain-list sentences">
            <li v-for="{ summary, playerId = '', stampId } in steps" :key="stampId" class="row">
              <span class="grow small">{{ tell(summary) }}</span>
              <PlayerStep :player-id :stamp-id :summary />
            </li>
          </ul>
        </section>
      </div>
    </div>
    <LinkDialog v-if="shown" v-bind="shown" @close="shownId = undefined" />
  </ScreenFrame>
</template>

<style scoped>
.links {
  margin-top: -0.7rem;
}
.troubles {
  gap: 0.3rem;
  margin-top: 0.4rem;
  padding-left: 1rem;
}
</style>
