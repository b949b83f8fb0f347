import { Archive, Eye, Pencil, Plus } from 'lucide-react'

import { t } from '~/i18n'
import { isA } from '~/table/live/entities'
import { useEntities, useEntity } from '~/table/live/hooks'
import { MoveButton, MoveMenuItem } from '~/table/moves/MoveButton'
import { openPanel } from '~/table/navigation'
import { IndexCard } from '~/ui/IndexCard'
import { Row, Section, Stack } from '~/ui/Layout'
import { Menu } from '~/ui/Menu'
import { Hint, Name } from '~/ui/Text'

import { type Holder, useHolders } from '../aspects/holders'
import { DECK_ID, SETTING_ID } from '../entities'
import { CardCounts } from '../hand/CardCounts'
import { CompelAtOnce } from '../sheet/AtAGlance'

export function GmTools() {
  return (
    <>
      <RunningLow />
      <Cast />
      <WhereTheCardsAre />
    </>
  )
}

function RunningLow() {
  const low = useEntities('Sleeve', ({ runningLow }) => runningLow)
  const characters = useEntities('Character', ({ id }) => low.some(({ characterId }) => characterId === id))
  if (characters.length === 0) return null
  return (
    <Section level={2} title={t('Low on cards')}>
      <Hint>{t('A Compel that makes life harder pays them one.')}</Hint>
      {characters.map((character) => (
        <Row key={character.id} nowrap justify="space-between">
          <Name>{character.name}</Name>
          <CompelAtOnce character={character} isUrgent />
        </Row>
      ))}
    </Section>
  )
}

function Cast() {
  const setting = useEntity('Setting', SETTING_ID)
  const things = useHolders().filter(({ kind }) => kind === 'NPC' || kind === 'OBJECT')
  return (
    <Section level={2} title={t('NPCs and objects')}>
      <Row>
        <MoveButton on={setting} move="createTouristNpc" size="sm" icon={Plus} onPress={() => openPanel('newNpc')}>
          {t('New NPC')}
        </MoveButton>
        <MoveButton on={setting} move="createObject" size="sm" icon={Plus} onPress={() => openPanel('object')}>
          {t('New object')}
        </MoveButton>
      </Row>
      {things.length === 0 && (
        <Hint>{t('A name and a few Aspects are enough. Prepare them in secret, and reveal them in one press.')}</Hint>
      )}
      <Stack as="ul" gap={2}>
        {things.map((holder) => (
          <Thing key={holder.id} holder={holder} />
        ))}
      </Stack>
    </Section>
  )
}

function Thing({ holder }: { holder: Holder }) {
  const { id, name, secret, character, writable, aspects } = holder
  const object = isA(writable, 'StoryObject') ? writable : undefined
  const kind = object ? t('Object') : t('NPC')
  const reveal = {
    size: 'sm',
    icon: Eye,
    'aria-label': t('Reveal {text}', { text: name }),
    children: t('Reveal'),
  } as const
  const retiring = {
    title: t('Retire {name}?', { name }),
    body: t('Its Aspects end, and any cards on them go back.'),
    action: t('Retire'),
    danger: true,
  }
  const menu = (
    <Menu label={t('Actions for {name}', { name })}>
      <MoveMenuItem on={writable} move="addAspect" icon={Plus} onPress={() => openPanel('addAspect', id)}>
        {t('Add an Aspect')}
      </MoveMenuItem>
      <MoveMenuItem on={object} move="describeObject" icon={Pencil} onPress={() => openPanel('object', id)}>
        {t('Rewrite')}
      </MoveMenuItem>
      <MoveMenuItem
        on={character}
        move="renameCharacter"
        icon={Pencil}
        onPress={() => openPanel('renameCharacter', id)}
      >
        {t('Rename')}
      </MoveMenuItem>
      <MoveMenuItem on={object} move="retireObject" input={{ objectId: id }} icon={Archive} danger ask={retiring}>
        {t('Retire')}
      </MoveMenuItem>
      <MoveMenuItem
        on={character}
        move="retireCharacter"
        input={{ characterId: id }}
        icon={Archive}
        danger
        ask={retiring}
      >
        {t('Retire')}
      </MoveMenuItem>
    </Menu>
  )
  return (
    <IndexCard
      as="li"
      title={name}
      tone={secret ? 'secret' : 'neutral'}
      eyebrow={secret ? t('{kind}, secret', { kind }) : kind}
      actions={menu}
    >
      {secret && (
        <>
          {aspects.length > 0 && (
            <Hint>
              {aspects
                .map(({ text, secretItself }) => (secretItself ? t('{text} (secret)', { text }) : text))
                .join(' · ')}
            </Hint>
          )}
          <Row>
            <MoveButton on={object} move="revealObject" input={{ objectId: id }} {...reveal} />
            <MoveButton on={character} move="revealCharacter" input={{ characterId: id }} {...reveal} />
          </Row>
        </>
      )}
    </IndexCard>
  )
}

function WhereTheCardsAre() {
  const deck = useEntity('Deck', DECK_ID)
  if (!deck) return null
  return (
    <Section level={2} title={t('Where the {total} cards are', { total: deck.cardTotal })}>
      <CardCounts deck={deck} />
    </Section>
  )
}
