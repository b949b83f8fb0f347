import { Eye, Plus } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities, useEntity, useTable } from '~/table/live/hooks'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { IndexCard } from '~/ui/IndexCard'
import { Row, Section, Stack } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import type { GameMap } from './entities'
import { lookAt, openMap, useMapOnStage } from './looking'
import { MapMenu } from './MapMenu'
import styles from './Maps.module.css'

function MapCard({ map, isOnStage }: { map: GameMap; isOnStage: boolean }) {
  const scene = useEntity('Scene', map.sceneId)
  return (
    <IndexCard
      as="li"
      title={map.name}
      tone={map.secret ? 'secret' : 'good'}
      eyebrow={map.secret ? t('Secret') : t('On the table')}
      actions={<MapMenu map={map} />}
      isSelected={isOnStage}
      onPress={() => openMap(map)}
    >
      {map.background && <img className={styles.thumbnail} src={map.background.smallUrl} alt="" loading="lazy" />}
      {scene && map.secret && <Hint>{t('Shown when {scene} begins.', { scene: scene.name })}</Hint>}
      {map.secret && (
        <Row>
          <MoveButton
            on={map}
            move="showMap"
            input={{ mapId: map.id }}
            size="sm"
            icon={Eye}
            onDone={() => lookAt(undefined)}
          >
            {t('Show')}
          </MoveButton>
        </Row>
      )}
    </IndexCard>
  )
}

/** The GM's list of maps. */
export default function Maps() {
  const table = useTable()
  const maps = useEntities('Map')
  const onStage = useMapOnStage()
  const prepare = (
    <MoveButton on={table} move="prepareMap" size="sm" variant="quiet" icon={Plus} onPress={() => openPanel('newMap')}>
      {t('New map')}
    </MoveButton>
  )
  return (
    <Section level={2} title={t('Maps')} actions={prepare}>
      {maps.length === 0 ? (
        <Hint>{t('Upload a picture, or sketch on a blank grid. The players see a map only while you show it.')}</Hint>
      ) : (
        <Stack as="ul" gap={2}>
          {maps.map((map) => (
            <MapCard key={map.id} map={map} isOnStage={map === onStage} />
          ))}
        </Stack>
      )}
    </Section>
  )
}
