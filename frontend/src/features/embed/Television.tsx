import { Suspense } from 'react'

import { ShownHandout } from '~/features/scenes/ShownHandout'
import { Tracks } from '~/features/scenes/Tracks'
import { t } from '~/i18n'
import { usePlugins } from '~/table/game'
import { useEntities, useSceneInPlay, useTable } from '~/table/live/hooks'
import { Slot } from '~/table/Slot'
import { Contained } from '~/ui/Contained'
import { Prose } from '~/ui/Text'

import styles from './Television.module.css'

/** The stage, to be read from across a room. Its layers are the scene, the map, the game's things and the handout. */
export function Television() {
  const { game } = usePlugins()
  const { name } = useTable()
  const scene = useSceneInPlay()
  const hasMap = useEntities('Map').length > 0
  const Play = game?.Television ?? game?.Stage
  return (
    <section className={styles.television} data-map={hasMap || undefined} aria-label={t('Stage')}>
      {scene?.pictureUrl && !hasMap && <img className={styles.picture} src={scene.pictureUrl} alt="" />}
      <Slot name="TelevisionBackdrop" />
      <header className={styles.scene} data-theme="dark">
        <h2 dir="auto">{scene?.name ?? name}</h2>
        {scene?.description && !hasMap && <Prose>{scene.description}</Prose>}
        {scene && <Tracks sceneId={scene.id} />}
      </header>
      <div className={styles.play}>
        <Contained>
          <Suspense>{Play && <Play />}</Suspense>
        </Contained>
      </div>
      <div className={styles.handout}>
        <ShownHandout />
      </div>
    </section>
  )
}
