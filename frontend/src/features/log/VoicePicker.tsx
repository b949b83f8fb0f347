import { BookOpenText, Check, CircleHelp, type LucideIcon, MessageCircle } from 'lucide-react'
import { useState } from 'react'
import * as Aria from 'react-aria-components'

import { t } from '~/i18n'
import { Avatar } from '~/ui/Avatar'
import { Badge } from '~/ui/Badge'
import { Button } from '~/ui/Button'
import { isPlainEnter, TextField } from '~/ui/Field'
import { Popover } from '~/ui/Popover'
import { Hint } from '~/ui/Text'

import type { Talker } from './chatLine'
import { matching } from './names'
import styles from './VoicePicker.module.css'
import { MYSELF, NARRATOR, type Speaker, UNNAMED, type VoiceId } from './voices'

const MOST_LISTED = 30

type Voice = Speaker & { icon?: LucideIcon }

export function voicesOf({ me, cast }: Talker): Voice[] {
  const gms = [
    { id: NARRATOR, name: t('The narrator'), icon: BookOpenText, secret: false },
    { id: UNNAMED, name: t('A voice'), icon: CircleHelp, secret: false },
  ]
  const myself = { id: MYSELF, name: t('Myself, out of character'), icon: MessageCircle, secret: false }
  return [myself, ...(me.role === 'GM' ? gms : []), ...cast]
}

function Face({ voice: { icon: Icon, name, portraitUrl } }: { voice: Voice }) {
  return (
    <span className={styles.face}>
      {Icon ? <Icon aria-hidden /> : <Avatar name={name} pictureUrl={portraitUrl} size="sm" />}
    </span>
  )
}

interface VoicePickerProps {
  talker: Talker
  onOpen: () => void
  onChoose: (voiceId: VoiceId) => void
}

/** The button beside the field, which shows whose voice the next lines have. */
export function VoicePicker({ talker, onOpen, onChoose }: VoicePickerProps) {
  const voices = voicesOf(talker)
  const current = voices.find(({ id }) => id === talker.voiceId)
  if (voices.length === 1 && current) return null
  const trigger = (
    <Button label={t('Speak as…')} className={styles.trigger} onPress={onOpen}>
      <Face voice={current ?? { id: '', name: '', icon: CircleHelp, secret: false }} />
    </Button>
  )
  return (
    <Popover label={t('Speak as…')} trigger={trigger}>
      {(close) => (
        <VoiceList
          talker={talker}
          onChoose={(voiceId) => {
            close()
            onChoose(voiceId)
          }}
        />
      )}
    </Popover>
  )
}

function VoiceList({ talker, onChoose }: Omit<VoicePickerProps, 'onOpen'>) {
  const [typed, setTyped] = useState('')
  const found = matching(typed, voicesOf(talker))
  const isGm = talker.me.role === 'GM'
  return (
    <>
      {isGm && (
        <TextField
          hideLabel
          label={t('Find an NPC')}
          placeholder={t('Find an NPC')}
          value={typed}
          onChange={setTyped}
          onKeyDown={(event) => {
            if (!isPlainEnter(event) || !found[0]) return
            event.preventDefault()
            onChoose(found[0].id)
          }}
        />
      )}
      <div className={styles.voices} data-searched={isGm || undefined}>
        {found.slice(0, MOST_LISTED).map((voice) => (
          <Aria.Button key={voice.id} aria-current={voice.id === talker.voiceId} onPress={() => onChoose(voice.id)}>
            <Face voice={voice} />
            <bdi>{voice.name}</bdi>
            {voice.secret && <Badge tone="secret">{t('Secret')}</Badge>}
            {voice.id === talker.voiceId && <Check aria-hidden />}
          </Aria.Button>
        ))}
        {found.length > MOST_LISTED && <Hint>{t('Type a name to find the others.')}</Hint>}
        {!found.length && talker.isCastWhole && <Hint>{t('None of your characters has that name.')}</Hint>}
      </div>
    </>
  )
}
