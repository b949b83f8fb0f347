import { t } from '~/i18n'
import { Button } from '~/ui/Button'
import { Row, Stack } from '~/ui/Layout'
import { Notice } from '~/ui/Notice'
import { Prose } from '~/ui/Text'

interface BothVersionsProps {
  mine: string
  theirs: string
  /** What goes between the two, if both are kept. */
  joint?: string
  onChoose: (text: string) => void
}

/** Goes under a field whose text was changed elsewhere during the typing. */
export function BothVersions({ mine, theirs, joint = '\n\n', onChoose }: BothVersionsProps) {
  return (
    <Notice tone="danger">
      <Stack gap={2}>
        <p>{t('This was changed somewhere else while you typed. Yours is above, and the other version reads:')}</p>
        <Prose>{theirs || t('(nothing)')}</Prose>
        <Row>
          <Button size="sm" onPress={() => onChoose(mine)}>
            {t('Keep mine')}
          </Button>
          <Button size="sm" onPress={() => onChoose(theirs)}>
            {t('Take the other')}
          </Button>
          <Button size="sm" onPress={() => onChoose(theirs + joint + mine)}>
            {t('Keep both')}
          </Button>
        </Row>
      </Stack>
    </Notice>
  )
}
