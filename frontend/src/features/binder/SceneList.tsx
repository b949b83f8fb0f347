import { ArrowDown, ArrowUp, ArrowUpDown, Check, ChevronRight, Pencil, Plus } from 'lucide-react'
import { useState } from 'react'

import { t } from '~/i18n'
import { NameDialog } from '~/table/forms/NameDialog'
import { openForm } from '~/table/forms/openForm'
import { useSceneInPlay, useTable } from '~/table/live/hooks'
import { makeMove, useMove } from '~/table/moves/makeMove'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Button } from '~/ui/Button'
import { Row } from '~/ui/Layout'
import { Loading } from '~/ui/Loading'
import { Menu } from '~/ui/Menu'
import { Notice } from '~/ui/Notice'
import { ReorderList } from '~/ui/ReorderList'
import { Hint, Name } from '~/ui/Text'

import styles from './Binder.module.css'
import { LineList } from './LineList'
import { LineRow } from './LineRow'
import { type Line, nextScene, useBinder, usePreparedScenes } from './lines'
import { BeginById } from './NextScene'
import { useGroupForNewScenes } from './SceneDialog'

/** With more scenes than this, only the groups where the story is start open. */
const SHORT_LIST = 12

interface Group {
  name: string
  scenes: Line[]
}

function groupsOf(scenes: readonly Line[]) {
  const groups = new Map<string, Group>()
  for (const scene of scenes) {
    if (!groups.has(scene.group)) groups.set(scene.group, { name: scene.group, scenes: [] })
    groups.get(scene.group)?.scenes.push(scene)
  }
  return [...groups.values()]
}

const idsOf = (group: Group) => group.scenes.map(({ id }) => id)

export function SceneList() {
  const table = useTable()
  const { lines: scenes, error } = usePreparedScenes()
  const inPlayId = useSceneInPlay()?.id
  const [isArranging, setArranging] = useState(false)
  const [showsPast, setShowsPast] = useState(false)
  const [opened, setOpened] = useState<Record<string, boolean>>({})
  if (!scenes) return error ? <Notice tone="danger">{error.message}</Notice> : <Loading />

  const groups = groupsOf(scenes)
  const nextId = nextScene(scenes, inPlayId)?.id
  const isOpen = (group: Group) =>
    opened[`:${group.name}`] ??
    (scenes.length <= SHORT_LIST || group.scenes.some(({ id }) => id === inPlayId || id === nextId))
  const hasHeadings = groups.some(({ name }) => name)
  return (
    <>
      <Row justify="space-between">
        <MoveButton on={table} move="prepareScene" size="sm" icon={Plus} onPress={() => openPanel('scene')}>
          {t('New scene')}
        </MoveButton>
        {scenes.length > 1 && (
          <Button
            size="sm"
            variant="quiet"
            icon={isArranging ? Check : ArrowUpDown}
            onPress={() => setArranging(!isArranging)}
          >
            {isArranging ? t('Done') : t('Arrange')}
          </Button>
        )}
      </Row>
      {scenes.length === 0 && (
        <Hint>{t('Prepare scenes here. The players see nothing of one until you reveal or begin it.')}</Hint>
      )}
      <div className={styles.groups}>
        {groups.map((group, index) => (
          <div key={group.name}>
            {hasHeadings && (
              <div className={styles.group}>
                <button
                  aria-expanded={isOpen(group)}
                  onClick={() => setOpened({ ...opened, [`:${group.name}`]: !isOpen(group) })}
                >
                  <ChevronRight aria-hidden />
                  <bdi>{group.name || t('In no group')}</bdi> <small>{group.scenes.length}</small>
                </button>
                <GroupMenu group={group} above={groups[index - 1]} below={groups[index + 1]} />
              </div>
            )}
            {(!hasHeadings || isOpen(group)) &&
              (isArranging ? (
                <Arranging group={group} />
              ) : (
                <ul className={styles.lines}>
                  {group.scenes.map((scene) => (
                    <LineRow key={scene.id} line={scene}>
                      {scene.id === nextId && <BeginById scene={scene} />}
                    </LineRow>
                  ))}
                </ul>
              ))}
          </div>
        ))}
        <div className={styles.group}>
          <button aria-expanded={showsPast} onClick={() => setShowsPast(!showsPast)}>
            <ChevronRight aria-hidden />
            {t('Past scenes')}
          </button>
        </div>
        {showsPast && <LineList kinds={['PAST_SCENE']} empty={t('None yet.')} />}
      </div>
    </>
  )
}

function Arranging({ group }: { group: Group }) {
  function reorder(scenes: Line[], moved: Line, position: number) {
    const beforeId = scenes[position + 1]?.id
    return makeMove('arrangeScenes', { sceneIds: [moved.id], group: group.name, beforeId })
  }
  return (
    <ReorderList label={group.name || t('Scenes')} items={group.scenes} nameOf={({ name }) => name} onReorder={reorder}>
      {(scene) => <Name>{scene.name}</Name>}
    </ReorderList>
  )
}

function GroupMenu({ group, above, below }: { group: Group; above?: Group; below?: Group }) {
  const table = useTable()
  const binder = useBinder()
  const [, setGroup] = useGroupForNewScenes()
  const before = (moved: Group, other: Group) => ({
    sceneIds: idsOf(moved),
    group: moved.name,
    beforeId: other.scenes[0]?.id,
  })
  const rename = () => openForm((onClose) => <RenameGroup {...{ group, below, onClose }} />)
  function prepare() {
    setGroup(group.name)
    openPanel('scene')
  }
  return (
    <Menu label={t('Actions for the group {name}', { name: group.name || t('In no group') })}>
      <MoveMenuItem on={table} move="prepareScene" icon={Plus} onPress={prepare}>
        {t('New scene here')}
      </MoveMenuItem>
      <MoveMenuItem on={binder} move="arrangeScenes" icon={Pencil} onPress={rename}>
        {t('Rename')}
      </MoveMenuItem>
      {above && (
        <MoveMenuItem on={binder} move="arrangeScenes" input={before(group, above)} icon={ArrowUp}>
          {t('Move up')}
        </MoveMenuItem>
      )}
      {below && (
        <MoveMenuItem on={binder} move="arrangeScenes" input={before(below, group)} icon={ArrowDown}>
          {t('Move down')}
        </MoveMenuItem>
      )}
    </Menu>
  )
}

function RenameGroup({ group, below, onClose }: { group: Group; below?: Group; onClose: () => void }) {
  const arrange = useMove('arrangeScenes')
  return (
    <NameDialog
      title={t('Rename the group')}
      label={t('Session or arc')}
      action={t('Rename')}
      initial={group.name}
      draftKey={`renameGroup:${group.name}`}
      offer={{ on: useBinder(), move: 'arrangeScenes' }}
      field="group"
      move={arrange}
      onSubmit={(name) => arrange.run({ sceneIds: idsOf(group), group: name, beforeId: below?.scenes[0]?.id })}
      onClose={onClose}
    />
  )
}
