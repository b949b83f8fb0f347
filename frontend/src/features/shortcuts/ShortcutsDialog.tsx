import { SoundSwitch } from '~/features/sound/SoundSwitch'
import { t } from '~/i18n'
import { type PanelProps, type Shortcut, usePlugins } from '~/table/game'
import { Dialog } from '~/ui/Dialog'
import { Grid, Section } from '~/ui/Layout'
import { Switch } from '~/ui/Switch'
import { Hint } from '~/ui/Text'

import { COMMON } from './common'
import { setSingleKeys, useSingleKeys } from './keys'
import styles from './Shortcuts.module.css'

export default function ShortcutsDialog({ onClose }: PanelProps) {
  const { game, extensions } = usePlugins()
  const ofFeatures = extensions.flatMap((extension) => (extension === game ? [] : (extension.shortcuts ?? [])))
  const throws = [
    ['/roll 2d6+1', t('Two dice, plus one')],
    ['/r d%', t('From 1 to 100')],
    ['/r 4d6kh3', t('Keep the highest three (kl: the lowest)')],
    ['/r 4dF', t('Fate dice')],
  ]
  return (
    <Dialog size="lg" title={t('Keys, dice and sound')} onClose={onClose}>
      <Grid min="19rem" gap={6} align="start">
        <Switch
          label={t('Single-key shortcuts')}
          description={t('Turn them off if you dictate, or press keys by accident.')}
          value={useSingleKeys()}
          onChange={setSingleKeys}
        />
        <SoundSwitch />
      </Grid>
      <Grid min="16rem" gap={5} align="start">
        <KeyList title={t('At any table')} shortcuts={[...COMMON, ...ofFeatures]} />
        {game?.shortcuts && <KeyList title={t('In this game')} shortcuts={game.shortcuts} />}
        <Section title={t('Dice in chat')}>
          <dl className={styles.list}>
            {throws.map(([line, meaning]) => (
              <div key={line}>
                <dt>{meaning}</dt>
                <dd>
                  <code>{line}</code>
                </dd>
              </div>
            ))}
          </dl>
          <Hint>{t('Add words to say what it is for. While you whisper, only your listeners see the throw.')}</Hint>
        </Section>
      </Grid>
    </Dialog>
  )
}

function KeyList({ title, shortcuts }: { title: string; shortcuts: Shortcut[] }) {
  const singleKeys = useSingleKeys()
  const control = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘' : t('Ctrl')
  return (
    <Section title={title}>
      <dl className={styles.list}>
        {shortcuts.map(({ key, withControl, title }) => (
          <div key={key}>
            <dt>{title()}</dt>
            <dd>
              {withControl && <kbd>{`${control} ${withControl.toUpperCase()}`}</kbd>}
              <kbd data-off={!singleKeys || undefined}>{key.toUpperCase()}</kbd>
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}
