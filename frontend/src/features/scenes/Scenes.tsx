import { Eye, Pencil, Play, Plus, Square } from 'lucide-react'

import { t } from '~/i18n'
import type { Scene } from '~/table/live/entities'
import { useEntities, useTable } from '~/table/live/hooks'
import { offers } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel, showOnStage } from '~/table/navigation'
import { IndexCard } from '~/ui/IndexCard'
import { Row, Section, Stack } from '~/ui/Layout'
import { Menu } from '~/ui/Menu'
import { Hint } from '~/ui/Text'

/** The GM's list of scenes. */
export function Scenes() {
  const table = useTable()
  const scenes = useEntities('Scene')
  const prepare = (
    <MoveButton on={table} move="prepareScene" size="sm" variant="quiet" icon={Plus} onPress={() => openPanel('scene')}>
      {t('New scene')}
    </MoveButton>
  )
  return (
    <Section level={2} title={t('Scenes')} actions={prepare}>
      {scenes.length === 0 ? (
        <Hint>{t('Prepare scenes here. The players see nothing of one until you reveal or begin it.')}</Hint>
      ) : (
        <Stack as="ul" gap={2}>
          {scenes.map((scene) => (
            <SceneCard key={scene.id} scene={scene} />
          ))}
        </Stack>
      )}
    </Section>
  )
}

export function SceneCard({ scene }: { scene: Scene }) {
  const input = { sceneId: scene.id }
  return (
    <IndexCard
      as="li"
      title={scene.name}
      tone={scene.secret ? 'secret' : scene.inPlay ? 'good' : 'neutral'}
      eyebrow={scene.secret ? t('Secret') : scene.inPlay ? t('In play') : t('Revealed')}
      actions={<SceneMenu scene={scene} />}
    >
      {!scene.inPlay && scene.description && <Hint>{scene.description}</Hint>}
      {offers(scene, 'beginScene') && (
        <Row>
          <MoveButton on={scene} move="beginScene" input={input} size="sm" icon={Play} onDone={() => showOnStage()}>
            {t('Begin')}
          </MoveButton>
          <MoveButton on={scene} move="revealScene" input={input} size="sm" variant="quiet" icon={Eye}>
            {t('Reveal')}
          </MoveButton>
        </Row>
      )}
    </IndexCard>
  )
}

export function SceneMenu({ scene }: { scene: Scene }) {
  if (scene.moves.length === 0) return null
  const action = scene.inPlay ? t('End the scene') : t('Discard the scene')
  const body = t('It leaves the table, with whatever lasts only as long as it does.')
  return (
    <Menu label={t('Actions for the scene {name}', { name: scene.name })}>
      <MoveMenuItem on={scene} move="describeScene" icon={Pencil} onPress={() => openPanel('scene', scene.id)}>
        {t('Rewrite')}
      </MoveMenuItem>
      <MoveMenuItem
        on={scene}
        move="endScene"
        input={{ sceneId: scene.id }}
        icon={Square}
        ask={{ title: scene.name, body, action }}
      >
        {action}
      </MoveMenuItem>
    </Menu>
  )
}
