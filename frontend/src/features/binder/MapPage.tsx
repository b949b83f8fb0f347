import { Eye, PencilRuler } from 'lucide-react'

import type { GameMap } from '~/features/map/entities'
import { lookAt, openMap } from '~/features/map/looking'
import { MapMenu } from '~/features/map/MapMenu'
import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { useLookUp } from '~/table/live/lookUp'
import { MoveButton } from '~/table/moves/MoveButton'
import { Row } from '~/ui/Layout'
import { Hint } from '~/ui/Text'

import styles from './Binder.module.css'
import { PageHead } from './PageHead'

export function MapPage({ map }: { map: GameMap }) {
  useLookUp([map.sceneId])
  const scene = useEntity('Scene', map.sceneId)
  return (
    <>
      <PageHead
        eyebrow={map.secret ? t('{kind}, secret', { kind: t('Map') }) : t('On the table')}
        title={map.name}
        menu={<MapMenu map={map} />}
      />
      <Row gap={1}>
        <MoveButton on={map} move="openMap" size="sm" icon={PencilRuler} onPress={() => openMap(map)}>
          {t('Work on it')}
        </MoveButton>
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
      {map.background && <img className={styles.map} src={map.background.smallUrl} alt="" />}
      {scene && map.secret && <Hint>{t('Shown when {scene} begins.', { scene: scene.name })}</Hint>}
    </>
  )
}
