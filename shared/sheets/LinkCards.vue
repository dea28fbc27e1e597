<!-- A card for each player, to be cut out and handed over. -->
<script setup lang="ts">
import { playerOf } from '../campaign/model/lookup'
import type { Campaign } from '../campaign/model/schema'
import PlayerNames from '../figures/PlayerNames.vue'
import QrCode from '../figures/QrCode.vue'
import { useWords } from '../figures/use-words'

defineProps<{ campaign: Campaign; links: { playerId: string; url: string }[] }>()
const { t } = useWords()
</script>

<template>
  <div class="link-cards">
    <section v-for="{ playerId, url } in links" :key="playerId">
      <QrCode :text="url" :label="t('phones.link')" />
      <div>
        <h2><PlayerNames :players="[playerOf(campaign, playerId)]" /></h2>
        <p>
          <b>{{ campaign.name }}</b>
        </p>
        <p>{{ t('phones.cardText') }}</p>
      </div>
      <p class="address">{{ url }}</p>
    </section>
  </div>
</template>
