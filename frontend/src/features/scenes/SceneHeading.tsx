import { ChevronDown, ChevronUp, Clapperboard } from 'lucide-react'

import { t } from '~/i18n'
import { useEntities, useSceneInPlay, useTable } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { useDraft } from '~/table/text/useDraft'
import { Button } from '~/ui/Button'
import { Disclosure } from '~/ui/Disclosure'
import { Grid } from '~/ui/Layout'
import { Eyebrow, Prose } from '~/ui/Text'

import styles from './SceneHeading.module.css'
import { SceneCard, SceneMenu } from './SceneCard'
import { Tracks } from './Tracks'

/** The scene in play, as a poster's title, with the revealed ones that lie ahead. */
export function SceneHeading() {
  const table = useTable()
  const scene = useSceneInPlay()
  const [foldedId, setFoldedId] = useDraft('foldedScene', '')
  const isFolded = foldedId === scene?.id
  const ahead = useEntities('Scene', ({ inPlay, secret }) => !inPlay && !secret)
  const hasMap = useEntities('Map', ({ secret }) => !secret).length > 0
  const picture = !isFolded && !hasMap && scene?.pictureMediumUrl
  return (
    <>
      {(scene || offers(table, 'prepareScene')) && (
        <section
          className={styles.scene}
          key={scene?.id}
          data-entity={scene?.id}
          data-empty={!scene || undefined}
          aria-label={t('Scene')}
        >
          {picture && (
            <a className={styles.picture} href={scene.pictureUrl ?? picture} target="_blank" rel="noreferrer">
              <img src={picture} alt={t('Open the scene’s picture at full size')} fetchPriority="low" />
            </a>
          )}
          <div className={styles.words}>
            <Eyebrow>{scene ? t('Scene') : t('No scene yet')}</Eyebrow>
            <h2 dir="auto">{scene?.name ?? t('Somewhere between places')}</h2>
          </div>
          {(scene?.description || scene?.pictureUrl) && (
            <Button
              size="sm"
              icon={isFolded ? ChevronDown : ChevronUp}
              label={t('The scene’s description')}
              aria-expanded={!isFolded}
              onPress={() => setFoldedId(isFolded ? '' : scene.id)}
            />
          )}
          {scene ? (
            <SceneMenu scene={scene} />
          ) : (
            <MoveButton on={table} move="prepareScene" size="sm" icon={Clapperboard} onPress={() => openPanel('scene')}>
              {t('Set a scene')}
            </MoveButton>
          )}
          {scene?.description && !isFolded && <Prose className={styles.description}>{scene.description}</Prose>}
          {scene && <Tracks sceneId={scene.id} />}
        </section>
      )}
      {ahead.length > 0 && (
        <Disclosure
          title={t('{count, plural, one {# scene lies} other {# scenes lie}} ahead', { count: ahead.length })}
        >
          <Grid as="ul" min="14rem">
            {ahead.map((other) => (
              <SceneCard key={other.id} scene={other} />
            ))}
          </Grid>
        </Disclosure>
      )}
    </>
  )
}
