import { t } from '~/i18n'
import type { MoveInput } from '~/table/moves/makeMove'
import { Choices } from '~/ui/Choices'
import { Stepper } from '~/ui/Stepper'

export type Stated = MoveInput<'reviseChallenge'>['terms']

/** How much a Challenge matters, as the size of the GM's Sleeve for it. */
export function GmSleeveChoice({ terms, change }: { terms: Stated; change: (terms: Stated) => void }) {
  const weight = terms.important ? 'important' : terms.gmSleeveSize ? 'named' : 'ordinary'
  return (
    <>
      <Choices
        label={t('Your Sleeve, for Tricks')}
        value={weight}
        onChange={(picked) =>
          change(
            picked === 'named'
              ? { important: undefined, gmSleeveSize: 1 }
              : { important: picked === 'important', gmSleeveSize: undefined },
          )
        }
        options={[
          { value: 'ordinary', label: t('Ordinary: none') },
          { value: 'important', label: t('Important: one for each player') },
          { value: 'named', label: t('A number') },
        ]}
      />
      {weight === 'named' && (
        <Stepper
          label={t('Cards in your Sleeve')}
          min={1}
          max={20}
          value={terms.gmSleeveSize ?? 1}
          onChange={(gmSleeveSize) => change({ important: undefined, gmSleeveSize })}
        />
      )}
    </>
  )
}
