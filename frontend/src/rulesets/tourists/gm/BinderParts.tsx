// What this game adds to the GM's binder.
import { Archive, Pencil, Plus } from 'lucide-react'

import { CopyMenuItem } from '~/features/copying/CopyMenuItem'
import { t } from '~/i18n'
import type { NewCastProps } from '~/table/game'
import { useEntities, useEntity } from '~/table/live/hooks'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { Section } from '~/ui/Layout'
import { Menu } from '~/ui/Menu'
import { Prose } from '~/ui/Text'

import { AspectCards } from '../aspects/AspectCard'
import { oldestFirst, SETTING_ID } from '../entities'

export function NewCast({ kind, place }: NewCastProps) {
  const look = { on: useEntity('Setting', SETTING_ID), size: 'sm', icon: Plus } as const
  return kind === 'OBJECT' ? (
    <MoveButton {...look} move="createObject" onPress={() => openPanel('newObject', place)}>
      {t('New object')}
    </MoveButton>
  ) : (
    <MoveButton {...look} move="createTouristNpc" onPress={() => openPanel('newNpc', place)}>
      {t('New NPC')}
    </MoveButton>
  )
}

export function NewOnStage() {
  return (
    <>
      <NewCast kind="CHARACTER" />
      <NewCast kind="OBJECT" />
    </>
  )
}

/** The Aspects on a scene, an NPC or an object, and an object's description. */
export function BinderDetails({ id }: { id: string }) {
  const aspects = [...useEntities('Aspect', ({ holderId }) => holderId === id)].sort(oldestFirst)
  const description = useEntity('StoryObject', id)?.description
  const add = (
    <MoveButton
      on={useEntity('Setting', SETTING_ID)}
      move="addAspect"
      size="sm"
      icon={Plus}
      label={t('Add an Aspect')}
      onPress={() => openPanel('addAspect', id)}
    />
  )
  return (
    <>
      {description && (
        <Section title={t('Description')}>
          <Prose>{description}</Prose>
        </Section>
      )}
      <Section title={t('Its Aspects')} actions={add}>
        <AspectCards aspects={aspects} />
      </Section>
    </>
  )
}

export function ObjectMenu({ id }: { id: string }) {
  const object = useEntity('StoryObject', id)
  const name = object?.name ?? ''
  const retiring = {
    title: t('Retire {name}?', { name }),
    body: t('Its Aspects end, and any cards on them go back.'),
    action: t('Retire'),
    danger: true,
  }
  return (
    <Menu label={t('Actions for {name}', { name })}>
      <MoveMenuItem on={object} move="describeObject" icon={Pencil} onPress={() => openPanel('object', id)}>
        {t('Rewrite')}
      </MoveMenuItem>
      <CopyMenuItem id={id} name={name} />
      <MoveMenuItem on={object} move="retireObject" input={{ objectId: id }} icon={Archive} danger ask={retiring}>
        {t('Retire')}
      </MoveMenuItem>
    </Menu>
  )
}
