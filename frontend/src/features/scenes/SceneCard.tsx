import { Eye, ImageOff, NotebookTabs, Pencil, Play, Square } from 'lucide-react'

import { CopyMenuItem } from '~/features/copying/CopyMenuItem'
import { t } from '~/i18n'
import type { Scene } from '~/table/live/entities'
import { offers } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openInBinder, openPanel, showBinderLists, turnBinderTo } from '~/table/navigation'
import type { ButtonProps } from '~/ui/Button'
import { IndexCard } from '~/ui/IndexCard'
import { Row } from '~/ui/Layout'
import { Menu, MenuItem } from '~/ui/Menu'
import { Hint } from '~/ui/Text'

/** A revealed scene that lies ahead. */
export function SceneCard({ scene }: { scene: Scene }) {
  return (
    <IndexCard as="li" title={scene.name} tone="neutral" eyebrow={t('Revealed')} actions={<SceneMenu scene={scene} />}>
      {scene.description && <Hint>{scene.description}</Hint>}
      {offers(scene, 'beginScene') && (
        <Row>
          <BeginButton scene={scene} />
        </Row>
      )}
    </IndexCard>
  )
}

/** The binder turns to the scene's notes. A phone stays on the pane that it shows. */
export function sceneBegan(sceneId: string) {
  showBinderLists()
  turnBinderTo(sceneId)
}

export function BeginButton({ scene, ...look }: { scene: Scene } & Pick<ButtonProps, 'variant' | 'aria-label'>) {
  const input = { sceneId: scene.id }
  return (
    <MoveButton
      on={scene}
      move="beginScene"
      input={input}
      size="sm"
      icon={Play}
      {...look}
      onDone={() => sceneBegan(scene.id)}
    >
      {t('Begin')}
    </MoveButton>
  )
}

export function SceneMenu({ scene, isInBinder }: { scene: Scene; isInBinder?: boolean }) {
  if (scene.moves.length === 0) return null
  const input = { sceneId: scene.id }
  const action = scene.inPlay ? t('End the scene') : t('Discard the scene')
  const body = t('It leaves the table, with whatever lasts only as long as it does. The binder keeps your notes on it.')
  return (
    <Menu label={t('Actions for the scene {name}', { name: scene.name })}>
      {!isInBinder && (
        <MenuItem icon={NotebookTabs} onAction={() => openInBinder(scene.id)}>
          {t('Open in the binder')}
        </MenuItem>
      )}
      <MoveMenuItem on={scene} move="describeScene" icon={Pencil} onPress={() => openPanel('scene', scene.id)}>
        {t('Rewrite')}
      </MoveMenuItem>
      <MoveMenuItem on={scene} move="revealScene" input={input} icon={Eye} description={t('Without beginning it')}>
        {t('Reveal')}
      </MoveMenuItem>
      {scene.pictureUrl && (
        <MoveMenuItem on={scene} move="setScenePicture" input={input} icon={ImageOff}>
          {t('Take the picture away')}
        </MoveMenuItem>
      )}
      {isInBinder && <CopyMenuItem id={scene.id} name={scene.name} hasCast />}
      <MoveMenuItem on={scene} move="endScene" input={input} icon={Square} ask={{ title: scene.name, body, action }}>
        {action}
      </MoveMenuItem>
    </Menu>
  )
}
