import { BeginButton } from '~/features/scenes/SceneCard'
import { t } from '~/i18n'
import { useEntity } from '~/table/live/hooks'
import { useLookUp } from '~/table/live/lookUp'

import styles from './Binder.module.css'
import { LineRow } from './LineRow'
import { type Line, nextScene, usePreparedScenes } from './lines'

export function BeginById({ scene: { id, name } }: { scene: Line }) {
  useLookUp([id])
  const scene = useEntity('Scene', id)
  return scene && <BeginButton scene={scene} aria-label={t('Begin {name}', { name })} />
}

/** Under the scene in play: the one that follows it in the GM's order. */
export function NextScene({ inPlayId }: { inPlayId: string }) {
  const scenes = usePreparedScenes().lines ?? []
  const next = nextScene(scenes, inPlayId)
  if (!next) return null
  const newGroup = next.group !== scenes.find(({ id }) => id === inPlayId)?.group && next.group
  return (
    <ul className={styles.next}>
      <LineRow line={next} caption={[t('Next scene'), newGroup].filter(Boolean).join(' · ')}>
        <BeginById scene={next} />
      </LineRow>
    </ul>
  )
}
